#include "ui/text/names.h"

#include "core/formats/translation.h"

namespace hitscope {

namespace {

QString arithmeticName(Arithmetic arithmetic) {
    switch (arithmetic) {
    case Arithmetic::Whole:
        return Text::tr("whole numbers");
    case Arithmetic::Exact:
        return Text::tr("exact decimals");
    case Arithmetic::Float32:
        return QStringLiteral("float32");
    case Arithmetic::Float64:
        return QStringLiteral("float64");
    case Arithmetic::Int32:
        return QStringLiteral("int32");
    case Arithmetic::Int32Truncated:
        return Text::tr("int32, fractions cut off");
    }
    return {};
}

} // namespace

QString nameOf(Role role) {
    return QString(idOf(role)).toUpper();
}

QString nameOf(Axis axis) {
    return idOf(axis);
}

QString nameOf(AxisSet axes) {
    QStringList names;
    for (const Axis axis : axes.list()) {
        names << nameOf(axis);
    }
    if (names.size() == 3) {
        return Text::tr("x, y and z");
    }
    return names.size() == 2 ? Text::tr("%1 and %2").arg(names[0], names[1]) : names.value(0);
}

QString nameOf(TermId id) {
    return idOf(id);
}

QString nameOf(const Rule& rule) {
    if (rule.isEngine()) {
        return rule.function;
    }
    if (rule.isExact()) {
        return rule.isWholeNumber() ? Text::tr("Whole numbers") : Text::tr("Exact decimals");
    }
    return arithmeticName(rule.arithmetic);
}

QString nameOf(RuleGroup group) {
    return EnumArray<RuleGroup, QString, 5>{{Text::tr("Any program"), Text::tr("Game engines"),
                                             Text::tr("C and C++"), Text::tr("Java and .NET"),
                                             Text::tr("JavaScript and Python")}}[group];
}

QString nameOf(Method method) {
    return EnumArray<Method, QString, 5>{{Text::tr("End points"), Text::tr("Mirrored"),
                                          Text::tr("Min and max"), Text::tr("Absolute value"),
                                          Text::tr("Squares")}}[method];
}

QString nameOf(Form form) {
    return EnumArray<Form, QString, 4>{{Text::tr("Corner + size"), Text::tr("Min + max"),
                                        Text::tr("Centre + size"), Text::tr("Centre + half-size")}}[form];
}

QString titleOf(Primitive kind) {
    return EnumArray<Primitive, QString, 8>{{Text::tr("Box"), Text::tr("Point"), Text::tr("Circle"),
                                             Text::tr("Sphere"), Text::tr("Segment"), Text::tr("Capsule"),
                                             Text::tr("Polygon"), Text::tr("Chain of segments")}}[kind];
}

QString nameOf(Shape shape) {
    return shape == Shape::Box ? Text::tr("Boxes") : Text::tr("Spheres");
}

QString nameOf(Outcome outcome) {
    return EnumArray<Outcome, QString, 3>{
        {Text::tr("HIT"), Text::tr("MISS"), Text::tr("invalid, so no hit")}}[outcome];
}

QString nameOf(Answer answer) {
    return answer == Answer::Hidden    ? QStringLiteral("?")
           : answer == Answer::Absent  ? Text::tr("no pair")
           : answer == Answer::Ignored ? Text::tr("NO EVENT")
                                       : nameOf(static_cast<Outcome>(answer));
}

QString symbolOf(Relation relation) {
    return EnumArray<Relation, QChar, 3>{{u'<', u'≤', u'≠'}}[relation];
}

QString markOf(bool truth) {
    return QChar(truth ? u'✓' : u'✗');
}

QString oneLine(const QString& text) {
    constexpr qsizetype longest = 1000;
    QString line = text.left(longest).simplified();
    line.removeIf(
        [](QChar each) { return each.category() == QChar::Other_Control || each.isNonCharacter(); });
    if (!line.isEmpty() && line.back().isHighSurrogate()) {
        line.chop(1);
    }
    return line;
}

QString boxName(const PairReport& report, Role role) {
    const QString name = oneLine(QString::fromStdString(report.names[role]));
    return name.isEmpty() ? nameOf(role) : name;
}

QString boxLabel(const PairReport& report, Role role) {
    const QString name = boxName(report, role);
    return name == nameOf(role) ? name : nameOf(role) + u' ' + name;
}

QString ruleSummary(const Rule& rule) {
    QStringList parts{arithmeticName(rule.arithmetic)};
    if (rule.dimensions == Dimensions::Flat) {
        parts << Text::tr("flat");
    }
    if (rule.touch) {
        const bool hits = rule.touch == Touch::Hit && rule.highEnd == HighEnd::Edge;
        parts << (hits ? Text::tr("touching hits") : Text::tr("touching misses"));
    }
    if (rule.highEnd == HighEnd::LastPixel) {
        parts << Text::tr("compares last pixels");
    }
    if (rule.endRounding == EndRounding::NearestPixel) {
        parts << Text::tr("ends rounded to whole pixels");
    }
    if (rule.zeroSize != ZeroSize::Tested) {
        parts << (rule.zeroSize == ZeroSize::NeverHitsIfAllZero ? Text::tr("0×0 never hits")
                                                                : Text::tr("size 0 never hits"));
    }
    parts << EnumArray<NegativeSize, QString, 4>{
        {Text::tr("negative size invalid"), Text::tr("negative size unsorted"),
         Text::tr("negative size sorted"), Text::tr("negative size never hits")}}[rule.negativeSize];
    return parts.join(QStringLiteral(", "));
}

} // namespace hitscope
