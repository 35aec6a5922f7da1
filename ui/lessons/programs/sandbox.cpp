#include "ui/lessons/programs/sandbox.h"

#include "core/formats/box_text.h"
#include "core/formats/translation.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>

namespace hitscope {

namespace {

QString& hostPath() {
    static QString path;
    return path;
}

} // namespace

void Sandbox::setHost(const QString& path) {
    hostPath() = path;
}

Sandbox::Sandbox() {
    m_deadline.setSingleShot(true);
    connect(&m_deadline, &QTimer::timeout, this, [this] {
        finish(Problem{Text::tr("stopped after %1 seconds. Is there an endless loop?")
                           .arg(m_deadline.interval() / 1000)});
    });
}

Sandbox::~Sandbox() {
    stop();
}

void Sandbox::stop() {
    m_deadline.stop();
    m_pending = {};
    if (QProcess* process = std::exchange(m_process, nullptr)) {
        process->disconnect(this);
        process->kill();
        process->waitForFinished();
        process->deleteLater();
    }
}

void Sandbox::load(const QString& source, const Callback<ProgramKind>& done) {
    stop();
    if (source.toUtf8().size() > maxTextBytes) {
        done(Problem{Text::tr("the program is longer than the limit of %1 KiB").arg(maxTextBytes / 1024)});
        return;
    }
    m_process = new QProcess(this);
    m_process->setStandardErrorFile(QProcess::nullDevice());
    connect(m_process, &QProcess::readyReadStandardOutput, this, &Sandbox::readReply);
    connect(m_process, &QProcess::finished, this, [this] {
        finish(Problem{Text::tr("stopped: it needed more than %1 MB of memory, or crashed the script engine")
                           .arg(memoryLimitMegabytes)});
    });
    m_process->start(hostPath().isEmpty() ? QCoreApplication::applicationFilePath() : hostPath(),
                     {hostCommand});
    if (!m_process->waitForStarted()) {
        const Problem problem{
            Text::tr("the process that runs programs did not start: %1").arg(m_process->errorString())};
        stop();
        done(problem);
        return;
    }
    send({{"load", source}}, callLimitSeconds, [done](const Result<QJsonObject>& reply) {
        if (!reply) {
            return done(reply.problem());
        }
        done((*reply)["kind"] == idOf(ProgramKind::Function) ? ProgramKind::Function
                                                             : ProgramKind::Statements);
    });
}

void Sandbox::runFrame(const PerRole<Box>& pair, const Callback<FrameAnswer>& done) {
    send({{"a", boxText(pair[Role::A])}, {"b", boxText(pair[Role::B])}}, callLimitSeconds,
         [done](const Result<QJsonObject>& reply) {
             if (!reply) {
                 return done(reply.problem());
             }
             done(FrameAnswer{(*reply)["text"].toString(), (*reply)["hit"].toBool(),
                              (*reply)["log"].toString()});
         });
}

void Sandbox::check(const QString& source, const Setup& wanted, const Callback<TrialResult>& done) {
    load(source, [this, wanted, done](const Result<ProgramKind>& kind) {
        if (!kind) {
            return done(kind.problem());
        }
        const Setup setup = trialSetup(*kind, wanted);
        const QJsonObject request{{"axes", QString::fromStdString(axesId(*setup.axes))},
                                  {"shape", idOf(setup.shape)}};
        send(request, trialLimitSeconds, [this, kind = *kind, setup, done](const Result<QJsonObject>& reply) {
            stop();
            if (!reply) {
                return done(reply.problem());
            }
            std::vector<bool> answers;
            for (const QChar answer : (*reply)["answers"].toString()) {
                answers.push_back(answer == u'1');
            }
            done(judgeAnswers(kind, setup, answers));
        });
    });
}

void Sandbox::send(const QJsonObject& request, int seconds, Callback<QJsonObject> done) {
    m_pending = std::move(done);
    m_deadline.start(seconds * 1000);
    m_process->write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\n');
}

void Sandbox::readReply() {
    if (m_process->canReadLine()) {
        const QJsonObject reply = QJsonDocument::fromJson(m_process->readLine()).object();
        finish(reply.contains(u"error")
                   ? Result<QJsonObject>(Problem{reply["error"].toString(), reply["line"].toInt()})
                   : reply);
    }
}

void Sandbox::finish(const Result<QJsonObject>& reply) {
    const Callback<QJsonObject> done = std::exchange(m_pending, {});
    m_deadline.stop();
    if (!reply) {
        stop();
    }
    if (done) {
        done(reply);
    }
}

} // namespace hitscope
