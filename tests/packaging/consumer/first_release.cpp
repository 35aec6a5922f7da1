// A caller written against the first release's headers, which every later release must build and satisfy.
// It uses the old names on purpose. If it stops building or passing, mend the library and not this file.

#include "core/geometry/axis.h"
#include "core/geometry/box.h"
#include "core/geometry/column_sweep.h"
#include "core/geometry/interval.h"
#include "core/geometry/methods.h"
#include "core/geometry/orderings.h"
#include "core/geometry/pair_search.h"
#include "core/geometry/ray.h"
#include "core/geometry/vector.h"
#include "core/rules/caveats.h"
#include "core/rules/collision.h"
#include "core/rules/decimal.h"
#include "core/rules/estimate.h"
#include "core/rules/judge.h"
#include "core/rules/names.h"
#include "core/rules/paper.h"
#include "core/rules/rule.h"
#include "core/rules/rule_ends.h"
#include "core/rules/setup.h"
#include "core/rules/sphere.h"
#include "core/rules/sweep.h"
#include "core/rules/verdict.h"
#include "core/scene/box_edits.h"
#include "core/scene/camera.h"
#include "core/scene/findings.h"
#include "core/scene/frame_scene.h"
#include "core/scene/frame_search.h"
#include "core/scene/glide.h"
#include "core/scene/keep_going.h"
#include "core/scene/move_data.h"
#include "core/scene/near_misses.h"
#include "core/scene/recording.h"
#include "core/scene/scan.h"
#include "core/scene/scene.h"
#include "core/scene/track.h"

#include <cstdio>

using namespace hitscope;

namespace {

using enum Axis;
using enum Role;

int failures = 0;

void expect(bool condition, const char* what) {
    if (!condition) {
        std::printf("failed: %s\n", what);
        ++failures;
    }
}

Box rect(double x, double y, double w, double h) {
    return Box::flatCornerSize(x, y, w, h);
}

Bounds cube(double lo, double hi) {
    return {{{{lo, hi}, {lo, hi}, {lo, hi}}}};
}

bool spans(const Interval<Decimal>& ends, int lo, int hi) {
    return ends.lo == Decimal(lo) && ends.hi == Decimal(hi);
}

/// A bullet has just passed through a wall. Elsewhere, a sword hits its owner and an enemy.
Scene level() {
    Scene scene;
    scene.boxes = {
        {"wall", rect(4, 0, 2, 4), "world"},
        {.name = "bullet", .box = rect(9, 1, 1, 1), .group = "attack", .previous = rect(1, 1, 1, 1)},
        {.name = "hero", .box = rect(20, 0, 2, 4), .group = "hurt", .body = "player"},
        {.name = "sword", .box = rect(21, 1, 4, 1), .group = "attack", .body = "player"},
        {.name = "enemy", .box = rect(24, 0, 2, 4), .group = "hurt"}};
    return scene;
}

Row ballAt(std::int64_t frame, double x) {
    Row row = Row::of(rect(x, 1, 1, 1));
    row.frame = frame;
    row.name = 2;
    return row;
}

/// In frames 10 to 14, a ball nears a wall, passes through it, comes back into it and stays.
Recording ballAndWall() {
    Recording recording;
    Row wall = Row::of(rect(4, 0, 2, 4));
    wall.frame = Row::everyFrame;
    wall.name = recording.addText("wall");
    recording.addText("ball");
    recording.rows = {wall, ballAt(10, -9), ballAt(11, 1), ballAt(12, 9), ballAt(13, 5), ballAt(14, 4)};
    expect(recording.index().empty(), "no name is repeated within a frame");
    return recording;
}

void useAxesAndIntervals() {
    AxisSet axes{X, Z};
    axes.insert(Y);
    expect(axes == AxisSet::xyz() && axes.size() == 3, "AxisSet::insert");
    axes.erase(Z);
    expect(axes.list() == std::vector{X, Y} && !axes.contains(Z) && !axes.empty(), "AxisSet::erase");
    const PerRole<int> scores{{1, 2}};
    expect(scores[other(A)] == 2 && bothRoles.size() == 2 && allAxes[2] == Z, "roles and axes");

    const Interval<double> backward{5, 1};
    expect(backward.reversed() && backward.sorted()[End::High] == 5, "Interval::sorted");
    expect(backward.center() == 3 && backward.length() == -4, "Interval::center and length");
    expect(hull<int>({0, 2}, {5, 6}) == Interval<int>{0, 6}, "hull of intervals");
    expect(intersection<int>({0, 2}, {5, 6}) == Interval<int>{5, 2}, "intersection spans a gap");
}

void useBoxesAndMethods() {
    const Box box{Form::MinMax, {{{{{1, 4}}, {{2, 6}}, {{0, 0}}}}}, true, 1.5, {}};
    expect(box[{Y, Slot::Extent}] == 6 && box.axes() == AxisSet::xy(), "a Box by position");
    expect(box.radius == 1.5 && !box.isUncertain(), "Box::radius and isUncertain");
    expect(endsOf(Form::CenterHalf, 5.0, 2.0) == Interval<double>{3, 7}, "endsOf");
    expect(numbersOf<double>(Form::CenterSize, {3, 7}) == PerSlot<double>{{5, 4}}, "numbersOf");

    const Interval<double> left{0, 2};
    const Interval<double> right{2, 4};
    for (const Method method : allOf<Method>()) {
        expect(testAxis(method, left, right, Touch::Hit), "touching hits");
        expect(!testAxis(method, left, right, other(Touch::Hit)), "touching misses");
    }
    std::vector<Claim> claims;
    testAxis(Method::Endpoints, left, right, Touch::Hit,
             [&](Claim claim, Role, const auto&...) { claims.push_back(claim); });
    expect(claims == std::vector{Claim::StartsWithin, Claim::EndsWithin, Claim::Covers}, "reported claims");
    expect(!Comparison<int>{2, relationFor(Touch::Miss), 2}.holds(), "Comparison::holds");
    expect(allOrderings().size() == 26, "allOrderings");
    expect(orderingOf(left, right) == orderingOf<int>({1, 5}, {5, 9}), "orderingOf");
}

void useVectorsAndRays() {
    const Vector point{{3, 4, 0}};
    expect(length(point) == 5 && dot(point, unitVector(Y)) == 4, "length and dot");
    expect(point * 2 - point + unitVector(Z) == withCoordinate(point, Z, 1), "vector arithmetic");
    const Bounds bounds = hull(cube(2, 3), cube(5, 6));
    expect(centerOf(bounds)[X] == 4 && sizeOf(bounds)[Y] == 4 && longestSide(bounds) == 4, "bounds");
    expect(cornersOf(bounds)[1] == Vector{{6, 2, 2}}, "cornersOf");
    expect(faceOf(bounds, Z, End::High)[0] == Vector{{2, 2, 6}} && axesAcross(Y)[1] == Z, "faceOf");
    expect(passage(Ray{{{0, 3, 3}}, {{2, 0, 0}}}, bounds) == Interval<double>{1, 3}, "a ray's passage");
    expect(!passage({.origin = {}, .direction = unitVector(X)}, bounds), "a ray that passes by");
}

void usePairSearch() {
    std::vector<IndexPair> found;
    const PairSink sink = [&](std::span<const IndexPair> pairs) {
        for (const auto [first, second] : pairs) {
            found.push_back({std::min(first, second), std::max(first, second)});
        }
        return true;
    };
    findCandidatePairs(std::vector{cube(0, 2), cube(50, 52), cube(1, 3)}, sink);
    expect(std::ranges::count(found, IndexPair{0, 2}) == 1, "findCandidatePairs");

    found.clear();
    const std::vector<search::Entry> entries{{{{1, 1, 1}}, {{3, 3, 3}}, 7}, {{{2, 2, 2}}, {{4, 4, 4}}, 8}};
    search::ColumnSweep column(sink);
    column.run(entries, X, {});
    column.flush();
    expect(found == std::vector{IndexPair{7, 8}} && !column.stopped(), "ColumnSweep");
}

void useCollision() {
    Collision player;
    expect(player.set(5, 5, 5, 5, 5, 5), "Collision::set");
    expect(player.check(7, 7, 7, 5, 5, 4) && player.reason().empty(), "Collision::check");
    expect(!player.otherCheck(7, 7, 12, 5, 5, 4) && player.reason() == "apart on z", "Collision::otherCheck");
    expect(!player.set(0, 0, 0, 1.5, 1, 1), "Collision refuses a fraction");
}

void useDecimalsAndPaper() {
    const Decimal sum = Decimal::paper(0.1) + Decimal::paper(0.2F);
    expect(sum == Decimal(3, -1) && sum.toString() == "0.3", "a sum is exact");
    expect(sum.toDouble() == 0.3 && sum.toFloat() == 0.3F && sum.decimals() == 1, "Decimal's conversions");
    expect(abs(-sum) * Decimal(10) - half(Decimal(6)) == Decimal(), "Decimal's arithmetic");
    expect(Decimal(2).dividedBy(3, 2).toString() == "0.66", "Decimal::dividedBy");
    expect(sum.truncated().isZero() && !sum.isWhole() && sum.sign() == 1 && sum < Decimal(1),
           "Decimal's tests");

    expect(readNumber("-1.5e3") == -1500 && !readNumber("many"), "readNumber");
    expect(storedNumber(sum) == 0.3 && isInRange(maxMagnitude) && !isInRange(2e15), "storedNumber");
    const Box box = rect(0.1, 0, 0.2, 1);
    expect(isFinite(box) && paperEnds(box, X).hi == sum, "paperEnds");
    expect(paperNumbers(box, X, Form::CenterHalf)[Slot::Place] == Decimal(2, -1), "paperNumbers");
}

void useNames() {
    expect(std::string(idOf(Form::CenterHalf)) == "center-half", "idOf");
    expect(fromId<Method>("squared") == Method::Squared && !fromId<Shape>("blob"), "fromId");
    expect(idList<Touch>() == "hit, miss" && enumIds<Outcome>.size() == 3, "idList");
    expect(std::string(fieldId(Field{Z, Slot::Extent})) == "d", "fieldId");
    expect(axesId({X, Z}) == "xz" && axesFromId("yx") == AxisSet::xy() && !axesFromId("xx"), "axesId");
    expect(fromId<Dependency>("printed-digits") == Dependency::PrintedDigits, "the ids of Dependency");
    expect(fromId<Up>("-y") == Up::MinusY && fromId<Fit>("all") == Fit::All, "the ids of the camera");
}

void useRulesAndSetups() {
    const Rule& sdl = *findRule("sdl2-rect");
    expect(sdl.isEngine() && sdl.isInt32() && sdl.isWholeNumber() && !sdl.takesTouch(), "an engine's rule");
    expect(&allRules().front() == &integerRule() && exactRule().isExact() && !findRule("none"), "allRules");
    const Setup setup{&sdl, Touch::Hit, Method::Squared, Shape::Box, AxisSet::xy()};
    expect(setup.touchInForce() == Touch::Miss && setup.methodInForce() == Method::MinMax, "Setup");
    expect(Setup{.rule = &integerRule(), .touch = Touch::Hit} == Setup(), "the default Setup");

    const Rule own{"own",       "Game.overlaps",  Dimensions::Flat,     Form::MinMax,  Arithmetic::Float32,
                   Touch::Miss, ZeroSize::Tested, NegativeSize::Sorted, HighEnd::Edge, std::nullopt};
    expect(judge({&own}, rect(2, 0, -2, 2), rect(1, 1, 2, 2)).hit(), "a caller's own Rule");

    expect(fitsInt32(Decimal(2147483647)) && !fitsInt32(Decimal(2147483648)), "fitsInt32");
    const std::vector<BoxError> errors = findErrors(integerRule(), rect(0, 0, -1, 1), B);
    expect(errors.size() == 1 && errors[0].box == B && errors[0].fault == Fault::Negative &&
               errors[0].value == Decimal(-1) && std::string(fieldId(errors[0])) == "w",
           "findErrors");
    expect(spans(ruleEnds(*findRule("qt-rect"), rect(1, 0, 4, 1), X), 1, 4), "ruleEnds");
    const std::optional<Veto> veto = findVeto(sdl, rect(0, 0, 0, 1), A, X);
    expect(veto && veto->box == A && veto->cause == Veto::Cause::Empty, "findVeto");
}

void useVerdicts() {
    const Box a = Box::cornerSize(5, 5, 5, 5, 5, 5);
    const Box b = Box::cornerSize(7, 7, 12, 5, 5, 4);
    const Verdict verdict = judge({}, a, b);
    expect(verdict.outcome == Outcome::Miss && !verdict.hit() && !verdict.sphere, "a miss");
    const auto callback = &judge;
    expect(callback({}, a, a).hit(), "judge is one function");
    expect(verdict.tested == AxisSet::xyz() && verdict.separating() == AxisSet{Z}, "Verdict::separating");
    expect(spans(verdict.endsOn(Z, B), 12, 16) && (*verdict.move)[Z] == Decimal(-2), "ends and move");
    expect(!verdict.concealed && !verdict.lacksBox(), "a plain verdict is whole");
    const AxisVerdict& z = *verdict.axes[Z];
    expect(!z.hit && z.contact == Contact::Gap && z.overlap == Decimal(-2), "an axis with a gap");
    expect(spans(z.span, 10, 12) && z.before == A && !z.veto, "where the gap is");
    const Clause& clause = verdict.axes[X]->clauses.front();
    expect(clause.claim == Claim::StartsWithin && clause.subject == B && clause.holds &&
               clause.comparisons[1].right == Decimal(10),
           "an axis's first clause");

    expect(judge({}, a, rect(0, 0, 1, 1)).conflict == Conflict::FlatAgainstSolid, "a conflict");
    const Verdict invalid = judge({}, rect(0, 0, 1.5, 1), rect(0, 0, 1, 1));
    expect(invalid.outcome == Outcome::Invalid && invalid.errors.size() == 1 && !invalid.axes[X], "an error");
    const std::vector<RuleAnswer> answers = judgeUnderAllRules({}, rect(0, 0, 2, 2), rect(2, 0, 2, 2));
    expect(answers.size() == allRules().size(), "judgeUnderAllRules asks every rule");
    for (const auto& [rule, answer] : answers) {
        if (rule == &exactRule() || rule == findRule("godot-rect2")) {
            expect(answer.hit() == (rule == &exactRule()), "rules differ on touching");
        }
    }
}

void useSpheres() {
    const Box a = rect(0, 0, 4, 4);
    Box b = rect(3, 4, 4, 4);
    b.radius = 3;
    const Verdict verdict = judge({.shape = Shape::Sphere}, a, b);
    expect(verdict.hit() && !verdict.axes[X] && !verdict.move, "spheres have no verdict on an axis");
    const SphereVerdict& sphere = *verdict.sphere;
    expect(sphere.delta[Y] == Decimal(4) && sphere.distanceSquared == Decimal(25), "the spheres' distance");
    const Quotient radius = sphere.radius[A];
    expect(radius.exact && radius.value == Decimal(2) && sphere.limitSquared.value == Decimal(25), "radii");
    expect(measureSpheres({{a, b}}, AxisSet::xy()).contact == Contact::Touch, "measureSpheres");
    expect(scaledRadius(b, AxisSet::xy()) == Decimal(6), "scaledRadius");
    expect(judge({.touch = Touch::Miss, .shape = Shape::Sphere}, a, b).separating().empty(),
           "no axis separates spheres");
    const Caveats caveats = findCaveats(verdict, a, b);
    expect(caveats.dependsOn.size() == 1 && caveats.dependsOn[0].axes == AxisSet::xy(), "touching spheres");
}

void useCaveats() {
    const auto caveatsOf = [](const char* rule, const Box& a, const Box& b) {
        return findCaveats(judge({findRule(rule)}, a, b), a, b);
    };
    const auto has = [](const Caveats& caveats, const Fragility& wanted) {
        return std::ranges::any_of(caveats.dependsOn, [&](const Fragility& each) {
            return each.on == wanted.on && each.axes == wanted.axes;
        });
    };
    expect(has(caveatsOf("integer", rect(0, 0, 2, 2), rect(2, 0, 2, 2)), {Dependency::Touch, {X}}), "touch");
    const Caveats rounded = caveatsOf("godot-rect2", rect(0.1, 0, 0.6, 1), rect(0.7, 0, 1, 1));
    expect(has(rounded, {.on = Dependency::Precision, .axes = {X}}), "precision");
    expect(rounded.hitIn.float32 && !rounded.hitIn.exact && !rounded.hitIn.float64, "Caveats::hitIn");
    Box printed = rect(0, 2.01, 2, 2);
    printed.uncertainty[Y] = {0.05, 0.05};
    expect(has(caveatsOf("exact", rect(0, 0, 2, 2), printed), {Dependency::PrintedDigits, {Y}}), "digits");
    const Caveats odd = caveatsOf("pygame-rect", rect(0, 0, -2, 2), rect(0, 0.5, 2, 2));
    expect(odd.negativeSizes.size() == 1 && odd.negativeSizes[0].box == A, "Caveats::negativeSizes");
    expect(odd.truncated.size() == 1 && odd.truncated[0].field == Field{Y, Slot::Place},
           "Caveats::truncated");
}

void useEstimatesAndSweeps() {
    const Setup setup{.axes = AxisSet::xy()};
    const Box wall = rect(4, 0, 2, 4);
    const Box from = rect(1, 1, 1, 1);
    const Box to = rect(9, 1, 1, 1);
    const Estimate still = estimate(setup, wall);
    const Estimate moving = estimate(setup, to);
    expect(still.trust == Estimate::Trust::Exact && still.ends[X] == Interval<double>{4, 6}, "estimate");
    expect(quickHit(still, moving, AxisSet::xy(), Touch::Hit) == false, "quickHit");
    expect(distanceBetween(still, moving, setup) == 3, "distanceBetween");
    expect(mayMeet({{still.outer(), estimate(setup, from).outer()}}, {{still.outer(), moving.outer()}}),
           "mayMeet");

    const Sweep swept = sweep(judge(setup, wall, from), judge(setup, wall, to));
    expect(swept.meeting && swept.meeting->lo == Instant{Decimal(1), Decimal(4)} &&
               swept.meeting->hi.toDouble() == 0.625,
           "when swept boxes meet");
    expect(swept.axes[Y] && swept.axes[Y]->hi == Instant{Decimal(1)} && !swept.axes[Z], "Sweep::axes");
    expect(tunnels(setup, {{wall, from}}, {{wall, to}}), "tunnels");
}

void useBoxEdits() {
    const Box box = rect(1, 2, 4, 6);
    const Field width{X, Slot::Extent};
    expect(inForm(box, Form::MinMax)[width] == 5, "inForm");
    expect(withNumber(box, Form::CornerSize, width, Decimal(7)) == rect(1, 2, 7, 6), "withNumber");
    expect(wholeStep(Form::CornerSize, width) == Decimal(1), "wholeStep");
    expect(moved(box, Y, Decimal(1, -1)) == rect(1, 2.1, 4, 6), "moved");
    expect(besideOnX(box) == rect(6, 2, 4, 6), "besideOnX");
    expect(withEnds(box, X, {Decimal(0), Decimal(3)}) == rect(0, 2, 3, 6), "withEnds");
    expect(withEnd(box, X, End::Low, Decimal(3)) == rect(3, 2, 2, 6), "withEnd");
    expect(mirrored(box, {X}, {}) == rect(-5, 2, 4, 6), "mirrored");
    expect(withSortedEnds(rect(5, 2, -4, 6)) == box, "withSortedEnds");
    const Box neighbour = rect(50, 2, 4, 6);
    expect(dragged(box, Drag{X, End::High, 2.2, 0.01}, neighbour, integerRule()) == rect(1, 2, 6, 6),
           "dragged");
}

void useScenes() {
    const SceneBox door{"door",  rect(0, 0, 1, 3), "world",          {{"locked", "true"}},
                        "house", {true, false},    rect(0, 1, 1, 3), false};
    expect(door.group == "world" && door.unknown[0] == RawEntry{"locked", "true"} && door.body == "house" &&
               door.marks.approximate && door.previous == rect(0, 1, 1, 3) && !door.absent,
           "a SceneBox by position");
    expect((door.marks | Marks{.disabled = true}) == Marks{true, true}, "the marks of a pair");

    const Camera camera{topView, Lens::Perspective, 2, {}, Fit::All};
    expect(camera.angles == Angles{0, 90} && camera.zoom < Camera::zoomRange.hi, "a Camera by position");
    const std::vector<SceneBox> boxes{door, {"key", rect(5, 0, 1, 1)}};
    const RawEntries entries{{"layout", "\"view\""}};
    const Scene scene{boxes,   {{1, 0}}, {&exactRule()}, Up::MinusY, camera, Outcome::Miss,
                      entries, {},       entries};
    expect(scene == Scene{.boxes = boxes,
                          .pair = {{1, 0}},
                          .setup = {.rule = &exactRule()},
                          .up = Up::MinusY,
                          .camera = camera,
                          .expect = Outcome::Miss,
                          .figure = entries,
                          .unknown = {},
                          .unknownInView = entries},
           "a Scene by position and by name");
    expect(scene[B] == door, "a Scene's pair");

    const std::vector<Scene> steps = glide(Scene::ofPair(door.box, rect(8, 0, 1, 1)), rect(2, 0, 1, 1), 4);
    expect(steps.size() == 4 && steps[1][B].box == rect(6, 0, 1, 1), "glide");
    const std::vector<NearMiss> misses = nearestMisses(level(), 2, 2);
    expect(misses.size() == 2 && misses[0].index == 4 && misses[1].index == 1 &&
               misses[0].verdict.axes[X]->overlap == Decimal(-2),
           "nearestMisses");
}

void useFindings() {
    Scene scene = level();
    const Findings findings = examine(scene);
    expect(findings.verdict.outcome == Outcome::Miss && findings.names[B] == "bullet", "examine");
    expect(!findings.oneBody && !findings.isApproximate() && findings.hasFacesToDrag(A), "Findings' tests");
    const Passage& way = *findings.passage;
    expect(way.tunnel && way.sweep.meeting && way.before.axes[X]->before == B, "Findings::passage");
    const Bystander& hero = findings.crowd.front();
    expect(findings.crowd.size() == 3 && hero.index == 2 && hero.bounds[X].lo == 20, "Findings::crowd");
    expect(judgedAs(scene, Shape::Sphere).sphere->delta[X] == Decimal(45, -1), "judgedAs");

    const Findings own{findings.verdict,
                       {},
                       {{"p", "q"}},
                       Up::MinusY,
                       {{Marks{true}, Marks{}}},
                       Passage{way.before, way.sweep, true},
                       {Bystander{7, cube(0, 1)}},
                       true};
    expect(own.isApproximate() && own.passage->tunnel && own.crowd[0].index == 7 && own.oneBody,
           "Findings by position");
    const Findings quiz = concealed({.verdict = own.verdict, .caveats = {}, .names = {}, .passage = way});
    expect(quiz.verdict.concealed && quiz.verdict.outcome == Outcome::Invalid, "concealed hides the outcome");
    expect(!quiz.verdict.axes[X] && !quiz.verdict.move && quiz.verdict.errors.empty(), "and the working");
    expect(!quiz.passage->tunnel && !quiz.passage->sweep.meeting, "and the tunnel");
    expect(spans(quiz.verdict.endsOn(X, B), 9, 10), "concealed keeps the ends");

    scene.pair = {{2, 3}};
    expect(examine(scene).oneBody && examine(scene).verdict.hit(), "parts of one body still hit");
    scene[B].absent = true;
    const Verdict lone = examine(scene).verdict;
    expect(lone.outcome == Outcome::Invalid && lone.errors.empty() && lone.lacksBox(), "an absent box");
    expect(lone.absent[B] && !lone.absent[A] && lone.ends[A] && !lone.ends[B], "Verdict::absent");
}

void useRecordings() {
    const Box box = rect(1, 2, 3, 4);
    const Row row{box.numbers, 1.5, 7, 1, 2, 3, 40, Form::CornerSize, true, true, {false, true}, false};
    expect(row.box().radius == 1.5 && row.frame == 7 && row.name == 1 && row.group == 2 && row.body == 3 &&
               row.line == 40 && !row.isSwept() && row.marks.disabled && !row.unread,
           "a Row by position");
    expect(Row{.numbers = box.numbers, .frame = 7, .name = 1, .flat = true}.box() == box, "a Row by name");

    Recording recording = ballAndWall();
    expect(recording.frames() == std::vector<std::int64_t>{10, 11, 12, 13, 14}, "Recording::frames");
    expect(recording.rowCount() == 6 && recording.positionOf(12) == 2, "rowCount and positionOf");
    expect(recording.hasFlatBoxes() && !recording.hasSolidBoxes() && !recording.hasMoreThanTwoBoxes(),
           "the kinds of box in a Recording");
    const BoxId ball = recording.boxLabelled("ball");
    expect(recording.rowsIn(1) == std::vector<std::uint32_t>{2, 0}, "Recording::rowsIn");
    expect(recording.idOf(2) == ball && recording.rowOf(ball, 1) == 2U && recording.labelOf(ball) == "ball",
           "a box's id, row and label");

    const Recording::Growth growth = recording.append(
        Arrivals{.rows = {ballAt(15, 0), ballAt(15, 1)}, .problems = {RowProblem{9, "not a number"}}});
    expect(growth.onlyAtEnd && growth.repeated.size() == 1 && recording.problems[0].line == 9, "append");
    expect(recording.holdTo(Recording::maxRows) == 0, "Recording::holdTo");
    recording.keepNewest(3);
    expect(recording.frames().back() == 15 && recording.rowCount() <= 3, "Recording::keepNewest");
    recording.fillFrames(20);
    expect(recording.frames().size() == 20, "Recording::fillFrames");
}

void useFrameScenes() {
    const Recording recording = ballAndWall();
    const PerRole<BoxId> pair = firstPairIn(recording, 2);
    const Scene scene = sceneAt(recording, recording.setup, 2, pair);
    expect(scene[A].name == "ball" && scene[A].previous == rect(1, 1, 1, 1) && !scene[B].previous, "sceneAt");
    expect(sceneAt(recording, recording.setup, 2, {{pair[A], BoxId::None}})[B].absent, "sceneAt with no B");
    expect(rowsBefore(recording, 2, {{3, 0}}) == PerRole<std::uint32_t>{{2, 0}}, "rowsBefore");
    expect(openingFit(recording) == Fit::Pair, "openingFit");
    expect(framesOf(level()).frames() == std::vector<std::int64_t>{-1, 0}, "framesOf");
    expect(pairAlone(level()).boxes.size() == 2, "pairAlone");
}

void useScans() {
    Recording recording = ballAndWall();
    const ScanResult result = scan(recording, {});
    expect(result.frames == 5 && result.oddRows.empty() && !result.tooManyHits && !result.conflict, "scan");
    expect(result.hits.size() == 1 && result.hits[0].frames == Interval<std::uint32_t>{3, 4},
           "a run of hits");
    expect(result.tunnels.size() == 1 && result.tunnels[0].frames.hi == 2, "a tunnel");
    expect(probeSetup(recording, recording.setup).tested == AxisSet::xy(), "probeSetup");

    const ScanOptions attacks{PerRole<std::string>{{"attack", "hurt"}}, 100};
    const std::vector<Encounter> hits = scan(Recording::of(level()), attacks).hits;
    expect(hits.size() == 1 && hits[0].rows == PerRole<std::uint32_t>{{3, 4}}, "a scan skips a body's parts");

    Scanner scanner(recording, recording.setup, {.maxHits = 100});
    scanner.advance();
    recording.append({.rows = {ballAt(15, 4)}});
    const KeepGoing keepGoing = [](double done) { return toTheEnd(done); };
    scanner.advance(keepGoing);
    ScanResult copy;
    scanner.publishTo(copy);
    expect(copy.frames == 6 && copy.hits.size() == 1 && copy.hits[0].frames.hi == 5, "a Scanner goes on");
}

void useFrameSearch() {
    const Recording recording = ballAndWall();
    const Setup setup{.axes = AxisSet::xy()};
    const auto memberFor = [&](std::uint32_t row) {
        return Member{
            recording.idOf(row), row, 0, {{true, true}}, estimate(setup, recording.rows[row].box())};
    };
    const Member wall = memberFor(0);
    const FrameSearch frameSearch{recording, setup, [] { return true; }};
    const FrameSearch::Pairs onlyPair = std::vector{IndexPair{0, 1}};
    expect(frameSearch.hits({wall, memberFor(4)}, 10) == onlyPair, "FrameSearch::hits");
    expect(frameSearch.tunnels({wall, memberFor(2)}, {wall, memberFor(3)}, 10) == onlyPair,
           "FrameSearch::tunnels");
    const Member limb{.id = BoxId::None, .row = 0, .body = 3, .plays = {{true, true}}, .estimate = {}};
    expect(limb.pairsWith(wall) && !limb.pairsWith(limb), "Member::pairsWith");
}

void useTracks() {
    Recording recording = ballAndWall();
    const PerRole<BoxId> pair{{recording.boxLabelled("wall"), recording.boxLabelled("ball")}};
    const PairState miss{Outcome::Miss, {Y}, false};
    Track track;
    extendTrack(track, recording, recording.setup, pair);
    expect(track.axes == AxisSet::xy() && track.frameCount() == 5 && track.at(1) == miss, "extendTrack");
    expect(track.at(2) == PairState{.outcome = Outcome::Miss, .trueAxes = {Y}, .tunnel = true}, "its tunnel");
    expect(track.closestMiss.frame() == 1U, "Track::closestMiss");
    recording.append({.rows = {ballAt(15, 4)}});
    extendTrack(track, recording, recording.setup, pair, toTheEnd);
    const Track::Stretch& last = track.stretches.back();
    expect(track.stretches.size() == 3 && last.frames == Interval<std::size_t>{3, 5} &&
               last.state.outcome == Outcome::Hit,
           "a Track goes on");

    ClosestMiss closest;
    closest.pass(0, miss, 5);
    closest.pass(1, miss, 2);
    closest.pass(2, miss, 4);
    const Track byPosition{AxisSet::xy(), {{{0, 2}, miss}}, closest};
    expect(byPosition.at(2) == miss && byPosition.closestMiss.frame() == 1U, "a Track by position");
    const Track byName{.axes = {}, .stretches = {{.frames = {0, 3}, .state = miss}}, .closestMiss = {}};
    expect(byName.frameCount() == 4, "a Track by name");
}

void useMoveData() {
    const auto boxes = [](std::vector<PoseBox> list) -> PoseBoxes {
        return std::make_shared<const std::vector<PoseBox>>(std::move(list));
    };
    const PoseBoxes none = boxes({});
    const PoseBoxes fist = boxes({{{20, 30}, {0, 10}, 1}});
    const PoseBoxes trunk = boxes({{{-5, 5}, {0, 40}, 2}});
    const Animation punch{{Pose{none, trunk, 2}, Pose{fist, trunk, 3}, Pose{none, trunk, 4}}, 0, false};
    const Bout bout{punch, {.poses = {Pose{none, trunk, 9}}}};
    const MoveData timing = timingOf(punch);
    expect(timing.startup == 2 && timing.active == 3 && timing.recovery == 4 && !timing.endless, "timingOf");
    std::vector<Stretch> stretches;
    bout.forEachStretch([&](const Stretch& stretch) { stretches.push_back(stretch); });
    expect(bout.ticks() == 9 && stretches.size() == 3 && stretches[1].ticks.lo == 2 &&
               stretches[1].own->attack == fist && stretches[1].opposing->hurt == trunk,
           "Bout::forEachStretch");
    expect(reachOf(bout) == std::vector{Interval<double>{15, 35}}, "reachOf");
}

} // namespace

int main() {
    useAxesAndIntervals();
    useBoxesAndMethods();
    useVectorsAndRays();
    usePairSearch();
    useCollision();
    useDecimalsAndPaper();
    useNames();
    useRulesAndSetups();
    useVerdicts();
    useSpheres();
    useCaveats();
    useEstimatesAndSweeps();
    useBoxEdits();
    useScenes();
    useFindings();
    useRecordings();
    useFrameScenes();
    useScans();
    useFrameSearch();
    useTracks();
    useMoveData();
    return failures == 0 ? 0 : 1;
}
