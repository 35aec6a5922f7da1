#include "ui/figure/painting.h"

#include "core/formats/translation.h"
#include "ui/figure/arrangement.h"
#include "ui/figure/content.h"
#include "ui/picture/card_painter.h"
#include "ui/picture/stage/opening_view.h"
#include "ui/picture/stage/stage_painter.h"
#include "ui/picture/verdict_bar.h"
#include "ui/text/sentences.h"
#include "ui/view3d/stage_renderer.h"

#include <QPainter>

namespace hitscope {

namespace {

constexpr double legendHeight = 26;
constexpr double captionHeight = 34;

/// The margin around the lanes inside their panel, and between that panel and the bar.
constexpr double lanesMargin = 10;

class Composition {
public:
    Composition(const FigureFrames& frames, FigureOptions options, const KeepGoing& keepGoing)
        : m_options(std::move(options)), m_theme(figureTheme(m_options.theme)), m_content(frames, m_options) {
        const Layout layout = m_options.layout;
        m_cardCount = layout == Layout::Full || layout == Layout::Axes ? m_content.cardTerms.size() : 0;
        for (const Axis along : {Axis::Z, Axis::Y, Axis::X}) {
            if (!m_content.transform.isFlat() || !m_content.transform.drawn.contains(along)) {
                m_sightLines.push_back(along);
            }
        }
        m_arrangement = arrange(needs(keepGoing), m_options.designSize());
        if (m_options.renderer == Backend::Qt3D) {
            m_renderer = StageRenderer::create().orThrow();
        }
    }

    void paint(QPainter& painter, const FrameContent& content) const {
        painter.scale(m_arrangement.scale, m_arrangement.scale);
        paintTitle(painter, m_arrangement.head, m_options.title, m_theme);
        if (m_options.layout == Layout::Axes) {
            paintLegend(painter, content.report);
        }
        for (std::size_t index = 0; index < m_arrangement.views.size(); ++index) {
            const QRectF& rect = m_arrangement.views[index];
            if (m_options.layout != Layout::View) {
                paintPanel(painter, rect, m_theme);
            }
            if (m_options.layout == Layout::Projections) {
                paintProjection(painter, rect, content.report, m_sightLines[index]);
            } else {
                paintStage(
                    painter, rect, content.report,
                    {.size = {},
                     .camera = m_content.camera,
                     .notice = (content.caption + "  " +
                                (m_options.layout == Layout::View ? setupSentence(content.report.verdict)
                                                                  : QString()))
                                   .trimmed(),
                     .showsOutcome = m_options.layout == Layout::View});
            }
        }
        for (std::size_t index = 0; index < m_cardCount; ++index) {
            const CardContent& card = content.cards[index];
            const bool lit = m_options.highlight == card.id;
            painter.setOpacity(m_options.highlight && !lit ? 0.55 : 1);
            paintCard(painter, m_arrangement.cards[index], card, m_theme,
                      lit ? m_theme.tone[toneOf(card.label.holds)] : QColor());
        }
        painter.setOpacity(1);
        if (m_options.layout != Layout::View) {
            paintFoot(painter, content);
        }
    }

    const FrameContent& content(std::size_t frame) const { return m_content.all[frame]; }

private:
    /// The height of the lanes' panel and the space below it; 0 without lanes.
    double lanesRoom() const {
        double tallest = 0;
        for (const FrameContent& content : m_content.all) {
            tallest =
                std::max(tallest, content.lanes ? 1.25 * lanesHeight(*content.lanes) + 3 * lanesMargin : 0);
        }
        return std::round(tallest);
    }

    void paintFoot(QPainter& painter, const FrameContent& content) const {
        const QRectF& foot = m_arrangement.bar;
        if (content.lanes) {
            const QRectF panel(foot.topLeft(), QSizeF(foot.width(), lanesRoom() - lanesMargin));
            paintPanel(painter, panel, m_theme);
            paintLanes(painter, panel.adjusted(18, lanesMargin + 2, -14, 2 - lanesMargin), *content.lanes,
                       m_theme);
        }
        paintBar(painter, foot.adjusted(0, lanesRoom(), 0, 0), content.bar, m_theme);
    }

    LayoutNeeds needs(const KeepGoing& keepGoing) const {
        const Layout layout = m_options.layout;
        LayoutNeeds needs;
        needs.views = layout == Layout::Axes          ? 0
                      : layout == Layout::Projections ? static_cast<int>(m_sightLines.size())
                                                      : 1;
        needs.cards = static_cast<int>(m_cardCount);
        needs.headHeight = [this, layout](double width) {
            return titleHeight(m_options.title, width, m_theme) + (layout == Layout::Axes ? legendHeight : 0);
        };
        needs.cardHeights = [this, &keepGoing](double width) {
            checkpoint(keepGoing, 0);
            std::vector<double> heights(m_cardCount);
            for (const FrameContent& content : m_content.all) {
                for (std::size_t index = 0; index < m_cardCount; ++index) {
                    heights[index] =
                        std::max(heights[index], cardHeight(content.cards[index], width, m_theme));
                }
            }
            if (!m_content.hasFurtherTerms) {
                std::ranges::fill(heights, std::ranges::max(heights));
            }
            return heights;
        };
        if (layout != Layout::View) {
            needs.barHeight = [this](double width) {
                double tallest = 0;
                for (const FrameContent& content : m_content.all) {
                    tallest = std::max(tallest, barHeight(content.bar, width, m_theme));
                }
                return tallest + 6 + lanesRoom();
            };
        }
        return needs;
    }

    void paintLegend(QPainter& painter, const PairReport& report) const {
        const QFont font = m_theme.font(14, QFont::Bold);
        QRectF place(m_arrangement.head.left() + 8, m_arrangement.head.bottom() - legendHeight, 12,
                     legendHeight - 6);
        for (const Role role : bothRoles) {
            const QString name = elided(font, boxLabel(report, role), m_arrangement.head.width() / 2 - 50);
            painter.fillRect(place.adjusted(0, 4, 0, -4), m_theme.box[role]);
            paintText(painter, place.translated(18, 0), Qt::AlignLeft, name, font, m_theme.ink(role));
            place.translate(textWidth(font, name) + 42, 0);
        }
    }

    void paintProjection(QPainter& painter, const QRectF& rect, const PairReport& report, Axis along) const {
        const QRectF caption(rect.left() + 14, rect.top() + 4, rect.width() - 28, captionHeight - 4);
        paintText(painter, caption, Qt::AlignLeft,
                  PerAxis<QString>{{Text::tr("Side"), Text::tr("Top"), Text::tr("Front")}}[along],
                  m_theme.font(15, QFont::Bold), m_theme.text);
        paintText(painter, caption, Qt::AlignRight, Text::tr("looking along %1").arg(nameOf(along)),
                  m_theme.font(12), m_theme.muted);
        // Each view fits the same cube, so all have one scale.
        Bounds fitted = m_content.transform.room;
        for (Interval<double>& side : fitted.values) {
            side = m_content.transform.isFlat()
                       ? side
                       : endsOf(Form::CenterSize, side.center(), longestSide(m_content.transform.room));
        }
        paintStage(
            painter, rect.adjusted(0, captionHeight, 0, 0), report,
            {.size = {}, .camera = {.angles = viewAlong(along)}, .fitted = fitted, .showsDepthAxis = false});
    }

    void paintStage(QPainter& painter, const QRectF& rect, const PairReport& report,
                    StageOptions stageOptions) const {
        stageOptions.size = rect.size();
        stageOptions.transform = m_content.transform;
        stageOptions.highlight = m_options.highlight;
        stageOptions.showsImages = m_options.showsImages;
        const Stage stage = buildStage(report, stageOptions, m_theme);
        painter.save();
        painter.setClipRect(rect.marginsRemoved(QMarginsF() + panelInset));
        painter.translate(rect.topLeft());
        if (stage.backdrop) {
            paintBackdrop(painter, *stage.backdrop, rect.size());
        }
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
    FigureContent m_content;
    std::size_t m_cardCount = 0;
    /// The axes that the projections look along.
    std::vector<Axis> m_sightLines;
    Arrangement m_arrangement;
    std::unique_ptr<StageRenderer> m_renderer;
};

} // namespace

void checkpoint(const KeepGoing& keepGoing, double share) {
    if (!keepGoing(share)) {
        throw Problem{Text::tr("cancelled")};
    }
}

Painting paintingOf(const FigureFrames& frames, const FigureOptions& options, const KeepGoing& keepGoing) {
    return [composition = std::make_shared<const Composition>(frames, options, keepGoing)](
               QPainter& painter, std::size_t frame) {
        composition->paint(painter, composition->content(frame));
    };
}

} // namespace hitscope
