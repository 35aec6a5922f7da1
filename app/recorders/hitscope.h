// Records a game's hitboxes for Hitscope, from C99 or C++. There is nothing to link.
//
//   Hitscope trace = hitscope_open("trace.jsonl", "float32", "miss");
//   hitscope_rect(&trace, "player", "hurt", x, y, w, h);
//   hitscope_end_frame(&trace);
//
// If the output fails, the recorder says so once and the game plays on. Use a recorder from one thread, and
// do not copy it once it is in use. Text is UTF-8, and may be null to leave it out.

#ifndef HITSCOPE_RECORDER_H
#define HITSCOPE_RECORDER_H

#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

#ifdef __cplusplus
#define HITSCOPE_CAST_(type, value) static_cast<type>(value)
#else
#define HITSCOPE_CAST_(type, value) ((type)(value))
#endif

// NOLINTBEGIN(modernize-use-using, modernize-use-nullptr): C99 has neither.

typedef struct {
    char* data;
    size_t size, capacity;
} HitscopeText;

/// Only `frame` is the game's to read, or to set before a frame's first box.
typedef struct {
    long long frame;
    FILE* file;
    /// The frame's lines. The last lacks its closing brace, so that keys can be added to it.
    HitscopeText lines;
    /// For each hit of the frame, two quoted names, each ending in a zero.
    HitscopeText hits;
    HitscopeText scratch;
    bool started, watches, owes_hits, skips_line;
} Hitscope;

// Names that end in an underscore are not for the game.

static inline void hitscope_stop_(Hitscope* trace, int error) {
    if (trace->file && error) {
        fprintf(stderr, "hitscope: recording has stopped: %s\n", strerror(error));
    }
    if (trace->file && trace->file != stdout) {
        fclose(trace->file);
    }
    trace->file = NULL;
}

static inline void hitscope_insert_(Hitscope* trace, HitscopeText* text, size_t at, const char* bytes,
                                    size_t count) {
    if (trace->file && text->size + count >= text->capacity) {
        const size_t capacity = 2 * (text->size + count) + 256;
        void* grown = realloc(text->data, capacity);
        if (!grown) {
            hitscope_stop_(trace, ENOMEM);
            return;
        }
        text->data = HITSCOPE_CAST_(char*, grown);
        text->capacity = capacity;
    }
    if (trace->file) {
        memmove(text->data + at + count, text->data + at, text->size - at);
        memcpy(text->data + at, bytes, count);
        text->size += count;
        text->data[text->size] = '\0';
    }
}

static inline void hitscope_append_(Hitscope* trace, HitscopeText* text, const char* bytes) {
    hitscope_insert_(trace, text, text->size, bytes, strlen(bytes));
}

static inline void hitscope_quote_(Hitscope* trace, HitscopeText* text, const char* bytes) {
    hitscope_append_(trace, text, "\"");
    for (; bytes && *bytes; ++bytes) {
        char piece[8] = {*bytes};
        if ((*bytes & 0xe0) == 0) {
            snprintf(piece, sizeof piece, "\\u%04x", *bytes & 0x1f);
        } else if (*bytes == '"' || *bytes == '\\') {
            snprintf(piece, sizeof piece, "\\%c", *bytes);
        }
        hitscope_append_(trace, text, piece);
    }
    hitscope_append_(trace, text, "\"");
}

/// Returns false if there is no line to take the key.
static inline bool hitscope_key_(Hitscope* trace, const char* key) {
    if (!trace->file || trace->lines.size == 0 || trace->skips_line) {
        return false;
    }
    hitscope_append_(trace, &trace->lines, ",");
    hitscope_quote_(trace, &trace->lines, key);
    hitscope_append_(trace, &trace->lines, ":");
    return true;
}

static inline void hitscope_start_(Hitscope* trace, HitscopeText* text) {
    char start[40];
    snprintf(start, sizeof start, "{\"frame\":%lld", trace->frame);
    hitscope_append_(trace, text, start);
}

static inline void hitscope_line_(Hitscope* trace) {
    hitscope_append_(trace, &trace->lines, trace->lines.size > 0 ? "}\n" : "");
    hitscope_start_(trace, &trace->lines);
    trace->started = true;
    trace->skips_line = false;
}

/// Adds a column of text to the last box, such as its "note". Before the first box it adds to the header,
/// as in `hitscope_text(&trace, "up", "-y")`. Give each key once.
static inline void hitscope_text(Hitscope* trace, const char* key, const char* text) {
    if (text && hitscope_key_(trace, key)) {
        hitscope_quote_(trace, &trace->lines, text);
    }
}

/// Adds a number to the last box: its "rotation" in degrees, "layer", "mask", or any value to plot.
static inline void hitscope_value(Hitscope* trace, const char* key, double value) {
    char digits[48];
    char* end = digits;
    if (!hitscope_key_(trace, key)) {
        return;
    }
    snprintf(digits, sizeof digits, "%.15g", value);
    if (strtod(digits, NULL) < value || strtod(digits, NULL) > value) {
        snprintf(digits, sizeof digits, "%.17g", value);
    }
    if (strchr(digits, 'n')) {
        // JSON has no nan or inf. As text, Hitscope names them as a problem.
        hitscope_quote_(trace, &trace->lines, digits);
        return;
    }
    // The locale's decimal mark may be a comma, or several bytes.
    for (const char* each = digits; *each; ++each) {
        if (strchr("0123456789e+-", *each)) {
            *end++ = *each;
        } else if (end == digits || end[-1] != '.') {
            *end++ = '.';
        }
    }
    *end = '\0';
    hitscope_append_(trace, &trace->lines, digits);
}

/// Begins JSON Lines in a file, or on standard output if the path is "-". If that is a pipe, the process
/// ignores SIGPIPE from then on. `touch` is "hit" or "miss", or null for the rule's own.
static inline Hitscope hitscope_open(const char* path, const char* rule, const char* touch) {
    Hitscope trace;
    int error = 0;
    memset(&trace, 0, sizeof trace);
    if (!path || strcmp(path, "-") == 0) {
        trace.file = stdout;
    } else {
#ifndef _WIN32
        // fopen() would wait for ever on a named pipe that nobody reads.
        const int probe = open(path, O_WRONLY | O_CREAT | O_NONBLOCK, 0666);
        trace.file = probe < 0 ? NULL : fopen(path, "wb");
        error = errno;
        if (probe >= 0) {
            close(probe);
        }
#else
        trace.file = fopen(path, "wb");
        error = errno;
#endif
    }
    if (!trace.file) {
        fprintf(stderr, "hitscope: recording has stopped: %s: %s\n", path, strerror(error));
    }
#ifdef SIGPIPE
    if (trace.file && ftell(trace.file) < 0) {
        signal(SIGPIPE, SIG_IGN);
    }
#endif
    hitscope_append_(&trace, &trace.lines, "{\"hitscope\":2");
    hitscope_text(&trace, "rule", rule);
    hitscope_text(&trace, "touch", touch);
    return trace;
}

/// Names two groups, as "attack,hurt", between which the game calls hitscope_hit() for every hit. Call it
/// before the first box, once for each pair.
static inline void hitscope_watch(Hitscope* trace, const char* groups) {
    const char* const list = "{\"hitscope\":2,\"watch\":[";
    if (trace->started) {
        return;
    }
    if (!trace->watches) {
        const char* const empty = ",\"watch\":[]";
        hitscope_insert_(trace, &trace->lines, strlen("{\"hitscope\":2"), empty, strlen(empty));
    }
    trace->scratch.size = 0;
    hitscope_quote_(trace, &trace->scratch, groups);
    hitscope_append_(trace, &trace->scratch, trace->watches ? "," : "");
    hitscope_insert_(trace, &trace->lines, strlen(list), trace->scratch.data, trace->scratch.size);
    trace->watches = trace->owes_hits = true;
}

/// Begins a box whose numbers the game gives with hitscope_value(), such as "min_x" or "cx".
static inline void hitscope_row(Hitscope* trace, const char* name, const char* group) {
    hitscope_line_(trace);
    hitscope_text(trace, "name", name ? name : "");
    if (trace->owes_hits) {
        // The key tells Hitscope that the game reports hits, even if it never finds one.
        hitscope_append_(trace, &trace->lines, ",\"hits\":[]");
        trace->owes_hits = false;
    }
    hitscope_text(trace, "group", group);
}

static inline void hitscope_rect(Hitscope* trace, const char* name, const char* group, double x, double y,
                                 double w, double h) {
    hitscope_row(trace, name, group);
    hitscope_value(trace, "x", x);
    hitscope_value(trace, "y", y);
    hitscope_value(trace, "w", w);
    hitscope_value(trace, "h", h);
}

static inline void hitscope_box(Hitscope* trace, const char* name, const char* group, double x, double y,
                                double z, double w, double h, double d) {
    hitscope_rect(trace, name, group, x, y, w, h);
    hitscope_value(trace, "z", z);
    hitscope_value(trace, "d", d);
}

/// Logs a circle about x, y. A "z" from hitscope_value() makes it a sphere.
static inline void hitscope_circle(Hitscope* trace, const char* name, const char* group, double x, double y,
                                   double radius) {
    hitscope_row(trace, name, group);
    hitscope_value(trace, "x", x);
    hitscope_value(trace, "y", y);
    hitscope_value(trace, "radius", radius);
}

/// Puts the last box in every frame, earlier ones too. Log such a box only once.
static inline void hitscope_static(Hitscope* trace) {
    char* line = trace->file && trace->lines.size > 0 ? strrchr(trace->lines.data, '\n') : NULL;
    line = line ? line + 1 : trace->lines.data;
    if (trace->file && trace->lines.size > 0 && strncmp(line, "{\"frame\"", 8) == 0 && strchr(line, ',')) {
        const char* rest = strchr(line, ',') + 1;
        trace->lines.size -= strlen(line + 1) - strlen(rest);
        memmove(line + 1, rest, strlen(rest) + 1);
    }
}

/// States that the game found a hit in this frame. It may be called before or after the boxes are logged.
static inline void hitscope_hit(Hitscope* trace, const char* a, const char* b) {
    for (int side = 0; side < 2; ++side) {
        hitscope_quote_(trace, &trace->hits, side == 0 ? a : b);
        hitscope_insert_(trace, &trace->hits, trace->hits.size, "", 1);
    }
}

/// Puts a note on the timeline at this frame.
static inline void hitscope_note(Hitscope* trace, const char* text) {
    hitscope_line_(trace);
    hitscope_text(trace, "note", text ? text : "");
    trace->skips_line = true;
}

/// Adds `other` to the hits of `own`. Returns false if this frame has no such box.
static inline bool hitscope_attach_(Hitscope* trace, const char* own, const char* other) {
    const char* const list = ",\"hits\":[";
    const char* line = NULL;
    size_t at = 0;
    trace->scratch.size = 0;
    hitscope_start_(trace, &trace->scratch);
    hitscope_append_(trace, &trace->scratch, ",\"name\":");
    hitscope_append_(trace, &trace->scratch, own);
    line = trace->file && trace->lines.size > 0 ? strstr(trace->lines.data, trace->scratch.data) : NULL;
    if (!line) {
        return false;
    }
    at = HITSCOPE_CAST_(size_t, line - trace->lines.data) + trace->scratch.size;
    if (strncmp(trace->lines.data + at, list, strlen(list)) != 0) {
        hitscope_insert_(trace, &trace->lines, at, ",\"hits\":[]", strlen(list) + 1);
    }
    at += strlen(list);
    if (trace->file && trace->lines.data[at] != ']') {
        hitscope_insert_(trace, &trace->lines, at, ",", 1);
    }
    hitscope_insert_(trace, &trace->lines, at, other, strlen(other));
    return true;
}

/// Writes the frame and begins the next.
static inline void hitscope_end_frame(Hitscope* trace) {
    for (size_t at = 0; trace->file && at < trace->hits.size;) {
        const char* a = trace->hits.data + at;
        const char* b = a + strlen(a) + 1;
        at += strlen(a) + strlen(b) + 2;
        if (!hitscope_attach_(trace, a, b) && !hitscope_attach_(trace, b, a)) {
            hitscope_line_(trace);
            hitscope_append_(trace, &trace->lines, ",\"note\":");
            hitscope_insert_(trace, &trace->lines, trace->lines.size, a, strlen(a) - 1);
            hitscope_append_(trace, &trace->lines, " hit ");
            hitscope_insert_(trace, &trace->lines, trace->lines.size, b + 1, strlen(b) - 2);
            hitscope_append_(trace, &trace->lines, ", but neither was logged in this frame.\"");
        }
    }
    hitscope_append_(trace, &trace->lines, trace->lines.size > 0 ? "}\n" : "");
    if (trace->file && trace->lines.size > 0 &&
        (fputs(trace->lines.data, trace->file) < 0 || fflush(trace->file) != 0)) {
        hitscope_stop_(trace, errno);
    }
    trace->lines.size = trace->hits.size = 0;
    trace->started = true;
    ++trace->frame;
}

/// Writes what is left, and frees the recorder's memory. Later calls do nothing.
static inline void hitscope_close(Hitscope* trace) {
    hitscope_end_frame(trace);
    hitscope_stop_(trace, 0);
    free(trace->lines.data);
    free(trace->hits.data);
    free(trace->scratch.data);
    memset(trace, 0, sizeof *trace);
}

// NOLINTEND(modernize-use-using, modernize-use-nullptr)

#endif
