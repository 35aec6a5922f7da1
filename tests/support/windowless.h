#pragma once

#include "core/formats/box_text.h"
#include "tests/support/cases.h"
#include "ui/document/document_file.h"
#include "ui/document/session.h"

#include <QTest>

namespace hitscope::testing {

/// A session and its file, with no window.
struct Windowless : Session {
    explicit Windowless(const Scene& first = scene("0 0 2 2", "5 0 2 2")) : Session(first) {
        QObject::connect(&messages, &Messages::announced, &messages,
                         [this](const Message& message) { said = message.text; });
    }

    DocumentFile file{*this, loader};
    /// The last message.
    QString said;

    QString b() const { return boxText(document.scene()[Role::B].box); }
    void setB(const QString& text) { document.editGeometry("edit", Role::B, box(text)); }

    void waitUntilIdle() const {
        if (!QTest::qWaitFor([this] { return !isBusy(); }, 60'000)) {
            qFatal("the session stays busy");
        }
    }

    void open(const ReplayRequest& request) {
        source.load(request, [] { return true; });
        waitUntilIdle();
    }

    /// The hits, the tunnels and the closest miss of A and B, one a line.
    QStringList findings() const {
        const Recording& recording = scan.recording();
        QStringList lines;
        for (const ScanEvent::Kind kind : {ScanEvent::Kind::Hit, ScanEvent::Kind::Tunnel}) {
            for (const auto& [rows, frames] : scan.found(kind)) {
                lines << QString("%1 %2 %3 %4..%5")
                             .arg(kind == ScanEvent::Kind::Hit ? "hit" : "tunnel",
                                  recording.labelOf(rows[Role::A]).c_str(),
                                  recording.labelOf(rows[Role::B]).c_str())
                             .arg(recording.frames()[frames.lo])
                             .arg(recording.frames()[frames.hi]);
            }
        }
        if (const auto frame = replay.track().closestMiss.frame()) {
            lines << QString("closest miss %1").arg(recording.frames()[*frame]);
        }
        return lines;
    }
};

/// A scene whose file is large enough to be read off the GUI thread. B stands at `x`.
inline Scene largeScene(double x) {
    Scene large = Scene::ofPair(Box::flatCornerSize(0, 0, 2, 2), Box::flatCornerSize(x, 0, 2, 2));
    large.boxes[0].name = std::string(300'000, 'a');
    return large;
}

} // namespace hitscope::testing
