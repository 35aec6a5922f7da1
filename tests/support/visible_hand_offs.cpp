// ThreadSanitizer cannot see the locks inside Qt's libraries, so it would report every input that a thread
// pool hands to a worker. The linker sends two of the pool's calls here, where the order that Qt promises is
// repeated with atomics. Nothing is suppressed: what a worker shares while it runs is still reported.
#include <QThreadPool>

#include <atomic>

void qtStart(QThreadPool* pool, QRunnable* work,
             int priority) asm("__real__ZN11QThreadPool5startEP9QRunnablei");
void start(QThreadPool* pool, QRunnable* work,
           int priority) asm("__wrap__ZN11QThreadPool5startEP9QRunnablei");
bool qtWaitForDone(QThreadPool* pool, int milliseconds) asm("__real__ZN11QThreadPool11waitForDoneEi");
bool waitForDone(QThreadPool* pool, int milliseconds) asm("__wrap__ZN11QThreadPool11waitForDoneEi");

namespace {

std::atomic<int> started;
std::atomic<int> ended;

class VisibleWork final : public QRunnable {
public:
    explicit VisibleWork(QRunnable* work) : m_work(work) {}

    void run() override {
        (void)started.load(std::memory_order_acquire);
        m_work->run();
        if (m_work->autoDelete()) {
            delete m_work;
        }
        ended.fetch_add(1, std::memory_order_release);
    }

private:
    QRunnable* m_work;
};

} // namespace

void start(QThreadPool* pool, QRunnable* work, int priority) {
    auto* visible = new VisibleWork(work);
    started.fetch_add(1, std::memory_order_release);
    qtStart(pool, visible, priority);
}

bool waitForDone(QThreadPool* pool, int milliseconds) {
    const bool done = qtWaitForDone(pool, milliseconds);
    (void)ended.load(std::memory_order_acquire);
    return done;
}
