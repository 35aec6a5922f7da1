#pragma once

#include "core/formats/result.h"
#include "ui/lessons/programs/parameters.h"

#include <QStringList>

// Choosing the function of a program that is its collision test, and what to pass to it.

namespace hitscope {

/// A function that a harness has found.
struct FoundFunction {
    QString name;
    /// The class or object that holds it, if any.
    QString owner;
    QStringList parameters;
    /// For a method, the parameters of its class's constructor.
    std::optional<QStringList> maker;
    /// For a class, `parameters` are those of its constructor.
    bool isClass = false;
    /// The names in its body.
    QStringList mentions;

    QString fullName() const { return owner.isEmpty() ? name : owner + u'.' + name; }
};

/// An object of the program's own that stands for one box.
struct OwnObject {
    QString label;
    /// The index of the class, of one of its methods, or of a function that makes such objects.
    std::size_t type = 0;
    ArgumentList make{};
    /// If there are any, `set` is called with these after the constructor.
    ArgumentList set{};
};

struct EntryPoint {
    /// The index among the functions found.
    std::size_t index = 0;
    QString name;
    /// The call gets the instances, and then the arguments.
    std::vector<OwnObject> instances{};
    ArgumentList arguments{};
    /// Whether the first value passed is the method's `this`.
    bool isOnA = false;
    /// Set if the count of its numbers says whether the function is flat.
    std::optional<int> dimensions{};
    /// The program's own class or function for making boxes, if any. Without `instances`, it is not used.
    QString maker{};
    /// The other functions that could be the test.
    QStringList rivals{};
    /// Whether it was chosen only because it calls its rivals. It may then merely react to their hits.
    bool isGuess = false;

    bool isSetAndCheck() const { return !instances.empty() && !instances.front().set.empty(); }
};

/// Chooses the function named `wanted`, else `hit`, else the only one that looks like a collision test or
/// calls all the others that do. Throws a Problem if there is none, or more than one. Returns the ways to
/// call it, to be tried in turn: with the program's own objects if it can make them, and with Hitscope's
/// boxes. The second way is left out if the program's class has a name such as Box or Rect.
std::vector<EntryPoint> chooseEntryPoint(const std::vector<FoundFunction>& functions, const QString& wanted);

Problem severalFunctions(QStringList names);

} // namespace hitscope
