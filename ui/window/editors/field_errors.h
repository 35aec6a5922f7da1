#pragma once

#include "ui/window/widgets/panel.h"

namespace hitscope {

/// Says why each marked field is invalid, and is hidden while none is. It stands below everything that can be
/// clicked in its column, so that no field moves when it appears.
class FieldErrors final : public Panel {
public:
    explicit FieldErrors(Workspace& workspace);

    /// It stays hidden while this is false, whatever the errors.
    void setAllowed(bool allowed);

protected:
    void refresh() override;

private:
    QLabel* m_text;
    bool m_allowed = true;
};

} // namespace hitscope
