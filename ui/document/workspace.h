#pragma once

#include "core/formats/translation.h"
#include "ui/document/messages.h"
#include "ui/document/view_state.h"

namespace hitscope {

/// What every panel works on: a document, its view state, and the messages for the user.
struct Workspace {
    explicit Workspace(const Scene& scene) : document(scene), view(document, scene.camera) {
        QObject::connect(&document, &Document::editRefused, &messages, [this] {
            messages.announce({Text::tr("These boxes belong to their file, which Hitscope never changes. To "
                                        "edit A and B, use “Edit a copy”.")});
        });
    }

    Messages messages;
    Document document;
    ViewState view;
};

} // namespace hitscope
