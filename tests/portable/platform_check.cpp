// Tries core/platform with no Qt, so that its Windows half can be run too. It starts itself as the child.

#include "core/platform/platform.h"

#include <array>
#include <cstdio>
#include <cstdlib>
#include <thread>

#ifdef _WIN32
#include <io.h>
#include <process.h>
#include <windows.h>
#else
#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace hitscope;
using namespace std::chrono_literals;

namespace {

/// Bytes that a stream in Windows's text mode would change, or end at.
constexpr std::string_view awkwardBytes = "a\r\nb\n\x1A\xFF";
constexpr int refusedStatus = 3;
constexpr int limitMegabytes = 200;

int beChild(const std::string& task) {
    if (task == "write") {
        for (int round = 0; round < 2; ++round) {
            std::this_thread::sleep_for(200ms);
            std::fwrite(awkwardBytes.data(), 1, awkwardBytes.size(), stdout);
            std::fflush(stdout);
        }
    } else if (task == "sleep") {
        std::this_thread::sleep_for(30s);
        return refusedStatus + 1;
    } else {
        // The parent needs a moment to adopt it.
        std::this_thread::sleep_for(500ms);
        void* volatile block = std::malloc(std::stoul(task) * 1'000'000);
        return block ? 0 : refusedStatus;
    }
    return 0;
}

/// Runs this program as a child in a group, and returns its status, or -1 if a signal ended it.
int statusInGroup(const char* program, const char* task, bool killsIt) {
    platform::ProcessGroup group(limitMegabytes);
    int status = 0;
#ifdef _WIN32
    const std::intptr_t child = _spawnl(_P_NOWAIT, program, "child", task, nullptr);
    group.adopt(GetProcessId(reinterpret_cast<HANDLE>(child)));
#else
    const pid_t child = fork();
    if (child == 0) {
        group.enter();
        execl(program, "child", task, nullptr);
        _exit(refusedStatus + 2);
    }
    group.adopt(child);
#endif
    if (killsIt) {
        std::this_thread::sleep_for(500ms);
        group.kill();
    }
#ifdef _WIN32
    _cwait(&status, child, 0);
    return status;
#else
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
#endif
}

/// Makes standard input a pipe from a child that writes to it, with pauses.
bool readsPipeWhole(const std::string& program) {
#ifdef _WIN32
    std::FILE* child = _popen(('"' + program + "\" write").c_str(), "rb");
    SetStdHandle(STD_INPUT_HANDLE, reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(child))));
#else
    std::FILE* child = popen(('"' + program + "\" write").c_str(), "r");
    dup2(fileno(child), STDIN_FILENO);
#endif
    platform::PipeReader pipe("-");
    std::array<char, 4> buffer{};
    std::string bytes;
    int emptyReads = 0;
    while (pipe.isOpen()) {
        const std::span<const char> piece = pipe.read(buffer, 20ms);
        bytes.append(piece.begin(), piece.end());
        emptyReads += piece.empty() && pipe.isOpen() ? 1 : 0;
    }
    return pclose(child) == 0 && pipe.error() == 0 && emptyReads > 0 &&
           bytes == std::string(awkwardBytes) + std::string(awkwardBytes);
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> words = platform::startProcess(argc, argv);
    if (words.size() == 1) {
        return beChild(words.front());
    }
    const auto report = [](const char* claim, bool holds) {
        std::printf("%s: %s\n", claim, holds ? "yes" : "no");
    };
    report("arguments arrive as UTF-8", words == std::vector<std::string>{"剣 é", ""});
    report("a pipe is read whole, without blocking", readsPipeWhole(argv[0]));
    const platform::PipeReader missing("no/such/pipe");
    report("a missing pipe is an error", !missing.isOpen() && missing.error() != 0);
    report("a child is killed", statusInGroup(argv[0], "sleep", true) <= 0);
    report("a child gets memory under its limit", statusInGroup(argv[0], "100", false) == 0);
    report("a child is refused memory over its limit", statusInGroup(argv[0], "300", false) == refusedStatus);
}
