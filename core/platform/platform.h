#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

// All that Hitscope asks of the operating system itself. It has a POSIX half and a Windows half, and uses no
// Qt, so that both halves can be tried with a bare cross compiler.

namespace hitscope::platform {

/// Makes the standard streams carry bytes unchanged, and a write past the limit on a file's size fail like
/// any other. Returns the words after the program's name, in UTF-8.
std::vector<std::string> startProcess(int argc, char** argv);

/// Whether standard error is a terminal that obeys escape sequences.
bool errorsGoToTerminal();

/// Tells the allocator that about this many bytes will be asked for in small pieces, and kept until the
/// process ends. With glibc they then come in huge pages, which saves a fifth of the time of a large scan.
/// Elsewhere it does nothing.
void expectAllocations(std::size_t bytes);

/// Reads a pipe without ever waiting for long, so that its thread can be stopped.
class PipeReader {
public:
    /// "-" is standard input. A named pipe need not have a writer yet.
    explicit PipeReader(const std::filesystem::path& path);
    ~PipeReader();
    PipeReader(const PipeReader&) = delete;
    PipeReader& operator=(const PipeReader&) = delete;

    /// Returns the part of `buffer` that it filled, which is empty if nothing came in time.
    std::span<const char> read(std::span<char> buffer, std::chrono::milliseconds patience);
    /// False once the pipe has closed or failed.
    bool isOpen() const { return m_isOpen; }
    /// The system's number for the failure, or 0 if there was none.
    int error() const { return m_error; }

private:
    std::intptr_t m_handle = -1;
    bool m_isOpen = true;
    int m_error = 0;
};

/// A child process and those that it starts. Each is held to a limit on its memory, and on POSIX systems on
/// the size of the files that it writes. macOS does not enforce the limit on memory.
class ProcessGroup {
public:
    explicit ProcessGroup(int megabytes) : m_bytes(static_cast<std::size_t>(megabytes) * 1'000'000) {}
    ~ProcessGroup() { kill(); }
    ProcessGroup(const ProcessGroup&) = delete;
    ProcessGroup& operator=(const ProcessGroup&) = delete;

    /// On POSIX systems, the child must call this between fork and exec.
    void enter() const;
    /// The parent must call this once the child has started. On Windows the limit holds from then on.
    void adopt(std::int64_t processId);
    void kill();

private:
    std::size_t m_bytes;
    /// The group's id or the job's handle, and 0 while there is none.
    std::intptr_t m_group = 0;
};

} // namespace hitscope::platform
