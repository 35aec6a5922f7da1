#include "core/platform/platform.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <memory>
#include <utility>

#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <windows.h>

// This must follow windows.h.
#include <shellapi.h>

namespace hitscope::platform {

std::vector<std::string> startProcess(int /*argc*/, char** /*argv*/) {
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
    // The console outlives the process, so it gets its own code page back.
    static const UINT codePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(codePage); });

    // main's arguments have lost the characters that the system's code page lacks.
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (int index = 1; index < count; ++index) {
        const std::u8string word = std::filesystem::path(wide[index]).u8string();
        words.emplace_back(word.begin(), word.end());
    }
    LocalFree(wide);
    return words;
}

bool errorsGoToTerminal() {
    const HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(errors, &mode) && SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void expectAllocations(std::size_t /*bytes*/) {}

PipeReader::PipeReader(const std::filesystem::path& path) {
    HANDLE pipe = INVALID_HANDLE_VALUE;
    if (path == "-") {
        DuplicateHandle(GetCurrentProcess(), GetStdHandle(STD_INPUT_HANDLE), GetCurrentProcess(), &pipe, 0,
                        FALSE, DUPLICATE_SAME_ACCESS);
    } else {
        pipe = CreateFileW(path.c_str(), GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr);
    }
    m_isOpen = pipe && pipe != INVALID_HANDLE_VALUE;
    m_error = m_isOpen ? 0 : static_cast<int>(GetLastError());
    m_handle = m_isOpen ? reinterpret_cast<std::intptr_t>(pipe) : -1;
}

PipeReader::~PipeReader() {
    if (m_handle != -1) {
        CloseHandle(reinterpret_cast<HANDLE>(m_handle));
    }
}

std::span<const char> PipeReader::read(std::span<char> buffer, std::chrono::milliseconds patience) {
    const auto pipe = reinterpret_cast<HANDLE>(m_handle);
    // A pipe cannot be waited on, only asked how much it holds. A redirected file is always ready.
    DWORD ready = 1;
    const bool canRead =
        GetFileType(pipe) == FILE_TYPE_DISK || PeekNamedPipe(pipe, nullptr, 0, nullptr, &ready, nullptr);
    if (canRead && ready == 0) {
        // The writer waits while the pipe's small buffer is full, so this sleeps for at most 1 ms.
        Sleep(std::min<DWORD>(static_cast<DWORD>(patience.count()), 1));
        return {};
    }
    DWORD size = 0;
    if (!canRead || !ReadFile(pipe, buffer.data(), static_cast<DWORD>(buffer.size()), &size, nullptr)) {
        m_error = GetLastError() == ERROR_BROKEN_PIPE ? 0 : static_cast<int>(GetLastError());
    }
    m_isOpen = size > 0;
    return buffer.first(size);
}

void ProcessGroup::enter() const {}

void ProcessGroup::adopt(std::int64_t processId) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    // Closing the job ends its processes, so an endless loop does not outlive a parent that was killed.
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY |
                                              JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    limits.ProcessMemoryLimit = m_bytes;
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    const HANDLE child =
        OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, static_cast<DWORD>(processId));
    AssignProcessToJobObject(job, child);
    CloseHandle(child);
    m_group = reinterpret_cast<std::intptr_t>(job);
}

void ProcessGroup::kill() {
    if (m_group != 0) {
        CloseHandle(reinterpret_cast<HANDLE>(std::exchange(m_group, 0)));
    }
}

} // namespace hitscope::platform

#else

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

#ifdef __linux__
#include <malloc.h>
#include <sys/prctl.h>
#endif

namespace hitscope::platform {

std::vector<std::string> startProcess(int argc, char** argv) {
    std::signal(SIGXFSZ, SIG_IGN);
    return {argv + std::min(argc, 1), argv + argc};
}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

void expectAllocations([[maybe_unused]] std::size_t bytes) {
#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    constexpr int usualMappings = 65'536;
    // A large block is taken from the top of the heap, marked for huge pages and freed. The heap is never
    // trimmed, so later allocations reuse those pages. Pages that are never touched cost nothing.
    std::size_t room = std::min(bytes, std::size_t{1} << 30);
    if (room < 8 * hugePage) {
        return;
    }
    mallopt(M_TRIM_THRESHOLD, std::numeric_limits<int>::max());
    mallopt(M_MMAP_MAX, 0);
    const std::unique_ptr<void, decltype(&std::free)> block(std::malloc(room), std::free);
    mallopt(M_MMAP_MAX, usualMappings);
    if (void* start = block.get(); start && std::align(hugePage, hugePage, start, room)) {
        madvise(start, room - room % hugePage, MADV_HUGEPAGE);
    }
#endif
}

// Without O_NONBLOCK, opening a named pipe would wait for a writer.
PipeReader::PipeReader(const std::filesystem::path& path)
    : m_handle(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)),
      m_isOpen(m_handle >= 0), m_error(m_isOpen ? 0 : errno) {}

PipeReader::~PipeReader() {
    if (m_handle >= 0) {
        close(static_cast<int>(m_handle));
    }
}

std::span<const char> PipeReader::read(std::span<char> buffer, std::chrono::milliseconds patience) {
    pollfd wanted{static_cast<int>(m_handle), POLLIN, 0};
    if (poll(&wanted, 1, static_cast<int>(patience.count())) <= 0) {
        return {};
    }
    const ssize_t size = ::read(wanted.fd, buffer.data(), buffer.size());
    m_error = size < 0 && errno != EAGAIN && errno != EINTR ? errno : 0;
    m_isOpen = size != 0 && m_error == 0;
    return buffer.first(static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
}

void ProcessGroup::enter() const {
    const rlimit most{m_bytes, m_bytes};
    const rlimit none{0, 0};
    setrlimit(RLIMIT_DATA, &most);
    setrlimit(RLIMIT_FSIZE, &most);
    setrlimit(RLIMIT_CORE, &none);
    setsid();
#ifdef __linux__
    // An endless loop must not outlive a parent that was killed.
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

void ProcessGroup::adopt(std::int64_t processId) {
    m_group = processId;
}

void ProcessGroup::kill() {
    if (m_group > 0) {
        ::kill(-static_cast<pid_t>(std::exchange(m_group, 0)), SIGKILL);
    }
}

} // namespace hitscope::platform

#endif
