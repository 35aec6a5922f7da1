#include "ui/figure/painting.h"

#include "ui/figure/arrangement.h"
#include "ui/figure/shots.h"
#include "ui/picture/card_painter.h"
#include "ui/picture/stage/opening_view.h"
#include "ui/picture/stage/stage_painter.h"
#include "ui/picture/verdict_bar.h"
#include "ui/picture/wording.h"
#include "ui/view3d/stage_renderer.h"

#include <QCoreApplication>
#include <QPainter>

namespace hitscope {

namespace {

constexpr double legendHeight = 26;
constexpr double captionHeight = 34;

/// Around the lanes in their panel, and between that and the bar.
constexpr double lanesMargin = 10;

class Composition {
    Q_DECLARE_TR_FUNCTIONS(Composition)

public:
    Composition(const Reel& reel, FigureOptions options)
        : m_options(std::move(options)), m_theme(figureTheme(m_options.theme)), m_shots(reel, m_options) {
        const Layout layout = m_options.layout;
        m_cardAxes =
            layout == Layout::Full || layout == Layout::Axes ? m_shots.tested.list() : std::vector<Axis>();
        for (const Axis along : {Axis::Z, Axis::Y, Axis::X}) {
            if (!m_shots.frame.isFlat() || !m_shots.frame.drawn.contains(along)) {
                m_sightLines.push_back(along);
            }
        }
        m_arrangement = arrange(needs(), m_options.designSize());
        if (m_options.renderer == Backend::Qt3D) {
            m_renderer = StageRenderer::create().orThrow();
        }
    }

    void paint(QPainter& painter, const Shot& shot) const {
        painter.scale(m_arrangement.scale, m_arrangement.scale);
        paintTitle(painter, m_arrangement.head, m_options.title, m_theme);
        if (m_options.layout == Layout::Axes) {
            paintLegend(painter, shot.findings);
        }
        for (std::size_t index = 0; index < m_arrangement.views.size(); ++index) {
            const QRectF& rect = m_arrangement.views[index];
            if (m_options.layout != Layout::View) {
                paintPanel(painter, rect, m_theme);
            }
            if (m_options.layout == Layout::Projections) {
                paintProjection(painter, rect, shot.findings, m_sightLines[index]);
            } else {
                paintStage(
                    painter, rect, shot.findings,
                    {.size = {},
                     .camera = m_shots.camera,
                     .notice = (shot.caption + "  " +
                                (m_options.layout == Layout::View ? setupSentence(shot.findings.verdict)
                                                                  : QString()))
                                   .trimmed(),
                     .showsOutcome = m_options.layout == Layout::View});
            }
        }
        for (std::size_t index = 0; index < m_cardAxes.size(); ++index) {
            const CardContent& card = shot.cards[m_cardAxes[index]];
            const bool lit = m_options.highlight == m_cardAxes[index];
            painter.setOpacity(m_options.highlight && !lit ? 0.55 : 1);
            paintCard(painter, m_arrangement.cards[index], card, m_theme,
                      lit ? m_theme.tone[card.pill.tone] : QColor());
        }
        painter.setOpacity(1);
        if (m_options.layout != Layout::View) {
            paintFoot(painter, shot);
        }
    }

    const Shot& shot(std::size_t frame) const { return m_shots.all[frame]; }

private:
    /// The lanes' panel and the space below it; 0 without lanes.
    double lanesRoom() const {
        double tallest = 0;
        for (const Shot& shot : m_shots.all) {
            tallest = std::max(tallest, shot.lanes ? 1.25 * lanesHeight(*shot.lanes) + 3 * lanesMargin : 0);
        }
        return std::round(tallest);
    }

    void paintFoot(QPainter& painter, const Shot& shot) const {
        const QRectF& foot = m_arrangement.bar;
        if (shot.lanes) {
            const QRectF panel(foot.topLeft(), QSizeF(foot.width(), lanesRoom() - lanesMargin));
            paintPanel(painter, panel, m_theme);
            paintLanes(painter, panel.adjusted(18, lanesMargin + 2, -14, 2 - lanesMargin), *shot.lanes,
                       m_theme);
        }
        paintBar(painter, foot.adjusted(0, lanesRoom(), 0, 0), shot.bar, m_theme);
    }

    Needs needs() const {
        const Layout layout = m_options.layout;
        Needs needs;
        needs.views = layout == Layout::Axes          ? 0
                      : layout == Layout::Projections ? static_cast<int>(m_sightLines.size())
                                                      : 1;
        needs.cards = static_cast<int>(m_cardAxes.size());
        needs.headHeight = [this, layout](double width) {
            return titleHeight(m_options.title, width, m_theme) + (layout == Layout::Axes ? legendHeight : 0);
        };
        needs.cardHeight = [this](double width) {
            double tallest = 0;
            for (const Shot& shot : m_shots.all) {
                for (const Axis axis : m_cardAxes) {
                    tallest = std::max(tallest, cardHeight(shot.cards[axis], width, m_theme));
                }
            }
            return tallest;
        };
        if (layout != Layout::View) {
            needs.barHeight = [this](double width) {
                double tallest = 0;
                for (const Shot& shot : m_shots.all) {
                    tallest = std::max(tallest, barHeight(shot.bar, width, m_theme));
                }
                return tallest + 6 + lanesRoom();
            };
        }
        return needs;
    }

    void paintLegend(QPainter& painter, const Findings& findings) const {
        const QFont font = m_theme.font(14, QFont::Bold);
        QRectF place(m_arrangement.head.left() + 8, m_arrangement.head.bottom() - legendHeight, 12,
                     legendHeight - 6);
        for (const Role role : bothRoles) {
            const QString name = elided(font, boxLabel(findings, role), m_arrangement.head.width() / 2 - 50);
            painter.fillRect(place.adjusted(0, 4, 0, -4), m_theme.box[role]);
            paintText(painter, place.translated(18, 0), Qt::AlignLeft, name, font, m_theme.ink(role));
            place.translate(textWidth(font, name) + 42, 0);
        }
    }

    void paintProjection(QPainter& painter, const QRectF& rect, const Findings& findings, Axis along) const {
        const QRectF caption(rect.left() + 14, rect.top() + 4, rect.width() - 28, captionHeight - 4);
        paintText(painter, caption, Qt::AlignLeft,
                  PerAxis<QString>{{tr("Side"), tr("Top"), tr("Front")}}[along],
                  m_theme.font(15, QFont::Bold), m_theme.text);
        paintText(painter, caption, Qt::AlignRight, tr("looking along %1").arg(nameOf(along)),
                  m_theme.font(12), m_theme.muted);
        // Each view fits the same cube, so all have one scale.
        Bounds fitted = m_shots.frame.room;
        for (Interval<double>& side : fitted.values) {
            side = m_shots.frame.isFlat()
                       ? side
                       : endsOf(Form::CenterSize, side.center(), longestSide(m_shots.frame.room));
        }
        paintStage(
            painter, rect.adjusted(0, captionHeight, 0, 0), findings,
            {.size = {}, .camera = {.angles = viewAlong(along)}, .fitted = fitted, .showsDepthAxis = false});
    }

    void paintStage(QPainter& painter, const QRectF& rect, const Findings& findings,
                    StageOptions stageOptions) const {
        stageOptions.size = rect.size();
        stageOptions.frame = m_shots.frame;
        stageOptions.highlight = m_options.highlight;
        const Stage stage = buildStage(findings, stageOptions, m_theme);
        painter.save();
        painter.setClipRect(rect.marginsRemoved(QMarginsF() + panelInset));
        painter.translate(rect.topLeft());
        if (m_renderer) {
            painter.drawImage(
                QRectF({}, rect.size()),
                m_renderer->render(stage, Qt::transparent, painter.transform().m11()).orThrow());
        } else {
            paintShapes(painter, stage);
        }
        paintLabels(painter, stage, m_theme);
        painter.restore();
    }

    FigureOptions m_options;
    Theme m_theme;
    Shots m_shots;
    std::vector<Axis> m_cardAxes;
    /// The axes that the projections look along.
    std::vector<Axis> m_sightLines;
    Arrangement m_arrangement;
    std::unique_ptr<StageRenderer> m_renderer;
};

} // namespace

Painting paintingOf(const Reel& reel, const FigureOptions& options) {
    return [composition = std::make_shared<const Composition>(reel, options)](QPainter& painter,
                                                                              std::size_t frame) {
        composition->paint(painter, composition->shot(frame));
    };
}

} // namespace hitscope
