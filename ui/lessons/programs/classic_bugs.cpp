#include "ui/lessons/programs/classic_bugs.h"

#include "core/formats/translation.h"
#include "core/rules/judge.h"

#include <algorithm>

namespace hitscope {

namespace {

using Ends = Interval<double>;
using AxisTest = std::function<bool(const Ends&, const Ends&)>;

Ends endsOn(const Box& box, Axis axis) {
    return endsOf(box.form, box[{axis, Slot::Place}], box[{axis, Slot::Extent}]);
}

WrongTest onEvery(AxisSet axes, const AxisTest& test) {
    return [list = axes.list(), test](const Box& a, const Box& b) {
        return std::ranges::all_of(list, [&](Axis axis) { return test(endsOn(a, axis), endsOn(b, axis)); });
    };
}

/// A test that compares correctly, but on ends that `misread` has worked out wrongly.
AxisTest withEnds(Touch touch, Ends (*misread)(const Ends&)) {
    return
        [=](const Ends& a, const Ends& b) { return testAxis(Method::MinMax, misread(a), misread(b), touch); };
}

AxisTest rightTest(Touch touch) {
    return withEnds(touch, [](const Ends& ends) { return ends; });
}

std::vector<WrongTest> cornerTests(AxisSet axes, Touch touch) {
    const AxisTest hasEndWithin = [touch](const Ends& outer, const Ends& inner) {
        return testAxis(Method::MinMax, outer, {inner.lo, inner.lo}, touch) ||
               testAxis(Method::MinMax, outer, {inner.hi, inner.hi}, touch);
    };
    const WrongTest bInA = onEvery(axes, hasEndWithin);
    return {[bInA](const Box& a, const Box& b) { return bInA(a, b) || bInA(b, a); }, bInA,
            [bInA](const Box& a, const Box& b) { return bInA(b, a); }};
}

std::vector<WrongTest> testsOnFewerAxes(AxisSet axes, Touch touch) {
    std::vector<WrongTest> tests;
    for (const char* kept : {"xy", "xz", "yz", "x", "y", "z"}) {
        const AxisSet fewer = *axesFromId(kept);
        if (fewer != axes &&
            std::ranges::all_of(fewer.list(), [&](Axis axis) { return axes.contains(axis); })) {
            tests.push_back(onEvery(fewer, rightTest(touch)));
        }
    }
    return tests;
}

WrongTest anyAxis(AxisSet axes, Touch touch) {
    return [list = axes.list(), test = rightTest(touch)](const Box& a, const Box& b) {
        return std::ranges::any_of(list, [&](Axis axis) { return test(endsOn(a, axis), endsOn(b, axis)); });
    };
}

AxisTest signedDistance(Touch touch, double sign) {
    return [=](const Ends& a, const Ends& b) {
        return Comparison<double>{sign * (b.center() - a.center()), relationFor(touch),
                                  half(a.length() + b.length())}
            .holds();
    };
}

} // namespace

QString nameOf(Bug bug) {
    return EnumArray<Bug, QString, 8>{{Text::tr("OR for AND"), Text::tr("corners only"),
                                       Text::tr("a forgotten axis"), Text::tr("half-size taken for size"),
                                       Text::tr("centre taken for corner"), Text::tr("float rounding"),
                                       Text::tr("no absolute value"),
                                       Text::tr("the other touch setting")}}[bug];
}

QString cureFor(Bug bug) {
    return EnumArray<Bug, QString, 8>{
        {Text::tr("One true axis is not enough. Every axis must be true."),
         Text::tr("Boxes can cross with no corner of one inside the other. Compare the ends on each axis."),
         Text::tr("An axis is left out, or a copied line still names the axis before it."),
         Text::tr("A box reaches half its size from its centre, and its whole size from its corner."),
         Text::tr("x, y and z are the corner. The centre is the corner plus half the size."),
         Text::tr(
             "It is right except where rounding moves an end. Keep the numbers exact, or leave a margin."),
         Text::tr("The difference of the centres is negative when the boxes change sides. Take its absolute "
                  "value, or square it."),
         Text::tr("It is right except where the boxes only touch. Exchange < and <=, or change the touch "
                  "setting.")}}[bug];
}

std::vector<WrongTest> variantsOf(Bug bug, AxisSet axes, Touch touch) {
    const auto misreading = [&](Ends (*misread)(const Ends&)) {
        return onEvery(axes, withEnds(touch, misread));
    };
    switch (bug) {
    case Bug::OrForAnd:
        return {anyAxis(axes, touch)};
    case Bug::CornersOnly:
        return cornerTests(axes, touch);
    case Bug::ForgottenAxis:
        return testsOnFewerAxes(axes, touch);
    case Bug::HalfForSize:
        return {
            misreading([](const Ends& e) { return endsOf(Form::CenterSize, e.center(), half(e.length())); }),
            misreading([](const Ends& e) { return endsOf(Form::CenterHalf, e.center(), e.length()); }),
            misreading([](const Ends& e) { return Ends{e.lo, e.center()}; })};
    case Bug::CenterForCorner:
        return {misreading([](const Ends& e) { return endsOf(Form::CornerSize, e.center(), e.length()); }),
                misreading([](const Ends& e) { return endsOf(Form::CenterSize, e.lo, e.length()); })};
    case Bug::FloatRounding:
        return {[=](const Box& a, const Box& b) {
            return judge({.rule = findRule("float32"), .touch = touch, .axes = axes}, a, b).hit();
        }};
    case Bug::NoAbsoluteValue:
        return {onEvery(axes, signedDistance(touch, 1)), onEvery(axes, signedDistance(touch, -1))};
    case Bug::OtherTouch:
        return {onEvery(axes, rightTest(other(touch)))};
    }
    return {};
}

} // namespace hitscope
