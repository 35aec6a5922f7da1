#include "ui/lessons/programs/grading.h"

#include "core/formats/translation.h"
#include "ui/lessons/programs/grade_text.h"

#include <algorithm>
#include <deque>

namespace hitscope {

namespace {

template <class Test>
bool anyRead(const std::vector<FieldRead>& reads, Test test) {
    return std::ranges::any_of(reads, test, &FieldRead::formula);
}

/// A program that knows only a radius or half-sizes most likely takes x for the centre.
bool suggestsCenter(const std::vector<FieldRead>& reads) {
    return (anyRead(reads, &Formula::isSize) || anyRead(reads, &Formula::isRadius)) &&
           !anyRead(reads, &Formula::spansTheBox);
}

/// Whether the program takes one of the two for a circle, and the other for a box.
bool mixesShapes(const std::vector<FieldRead>& reads) {
    PerRole<bool> radius{};
    PerRole<bool> sides{};
    for (const auto& [role, label, formula] : reads) {
        radius[role] = radius[role] || formula.isRadius();
        sides[role] = sides[role] || formula.isSize() || formula.spansTheBox();
    }
    return radius[Role::A] != radius[Role::B] && sides[Role::A] == radius[Role::B] &&
           sides[Role::B] == radius[Role::A];
}

bool namesTheTop(const std::vector<FieldRead>& reads) {
    return std::ranges::any_of(
        reads, [](const FieldRead& read) { return read.label.contains(u"top", Qt::CaseInsensitive); });
}

/// Whether a test of whole sizes may take x for the centre, and whether the top may be the larger y. Both are
/// also classic bugs, so they pass only when they are asked for.
enum class RareConventions { Refused, Accepted };

/// Finds the settings under which a program does best.
class Examiner {
public:
    Examiner(Program& program, const GradingOptions& given)
        : m_program(program), m_isTouchGiven(given.touch.has_value()) {}

    /// Returns the program's own error if it runs under none of the settings that the options leave open.
    Result<Marking> bestMarking(const GradingOptions& options, RareConventions rare) {
        const Convention plainest{options.axes.value_or(AxisSet::xy()), options.shape.value_or(Shape::Box),
                                  options.form.value_or(Form::CornerSize), Convention::Order::ByVector,
                                  options.up};
        chooseSizes(plainest, emptyBoxesUnder(options));
        const ProgramReply& first = replyTo(plainest);
        if (!options.shape && first.readsAreKnown && mixesShapes(first.reads)) {
            return Problem{
                Text::tr("it tests a circle against a box, and only tests of two boxes or two circles "
                         "can be checked")};
        }
        // With no names to go by, the likeliest convention is the one that comes nearest.
        const bool isGuess = !first.readsAreKnown || readsFrom(first.reads, Formula::Origin::Position);
        std::optional<Marking> best;
        for (Convention convention : conventionsFor(options, first, rare)) {
            if (!options.axes && replyTo(convention).failure && isGuess) {
                convention.axes = AxisSet::xyz();
            }
            if (const Failure& failure = replyTo(convention).failure) {
                // A program that reads fields by name has shown its convention, so its error stands even if
                // another convention would avoid it.
                if (!isGuess && !best) {
                    return *failure;
                }
                continue;
            }
            const Marking marking = tally(convention, options);
            if (!best || marking.result.wrong == 0 ||
                (isGuess && 3 * shareWrong(marking) < shareWrong(*best))) {
                best = marking;
            }
            if (marking.result.wrong == 0) {
                break;
            }
        }
        if (!best) {
            return *first.failure;
        }
        Convention convention = best->convention;
        if (!options.axes && usesDepth(convention)) {
            convention.axes = AxisSet::xyz();
        }
        return replyTo(convention).failure ? Result<Marking>(*replyTo(convention).failure)
                                           : mark(convention, options);
    }

    Extras extrasFor(const Marking& marking) {
        const auto handlingOf = [&](const TrialCases& cases) {
            const Result<ProgramReply> reply =
                attempt([&] { return m_program.ask(cases, marking.convention); });
            using enum Extras::Handling;
            return !reply || reply->failure                        ? Throws
                   : reply->answers == cases.hits[marking.touch]   ? Right
                   : std::ranges::count(reply->answers, true) == 0 ? AlwaysMisses
                                                                   : Wrong;
        };
        return {handlingOf(casesWithFractions(marking.convention.axes)),
                handlingOf(casesWithNegativeSizes(marking.convention.axes))};
    }

private:
    static double shareWrong(const Marking& marking) {
        return static_cast<double>(marking.result.wrong) / static_cast<double>(marking.result.cases);
    }

    static EmptyBoxes emptyBoxesUnder(const GradingOptions& options) {
        return options.isAuto ? EmptyBoxes::MayDiffer : EmptyBoxes::MustAgree;
    }

    /// The conventions to try, the likeliest first.
    static std::vector<Convention> conventionsFor(const GradingOptions& options, const ProgramReply& first,
                                                  RareConventions rare) {
        const bool readsRadius = first.readsAreKnown && anyRead(first.reads, &Formula::isRadius);
        const bool isTuple = readsFrom(first.reads, Formula::Origin::Position);
        const bool formMatters = isTuple || readsFrom(first.reads, Formula::Origin::Place);
        std::vector<Convention> conventions;
        for (const Shape shape :
             {readsRadius ? Shape::Sphere : Shape::Box, readsRadius ? Shape::Box : Shape::Sphere}) {
            std::vector<Form> forms{options.form.value_or(Form::CornerSize)};
            if (!options.form && formMatters) {
                if (shape == Shape::Sphere || suggestsCenter(first.reads)) {
                    forms.insert(forms.begin(), Form::CenterSize);
                } else if (rare == RareConventions::Accepted) {
                    forms.push_back(Form::CenterSize);
                }
                if (isTuple && shape == Shape::Box) {
                    forms.insert(forms.end(), {Form::MinMax, Form::CenterHalf});
                }
            }
            for (const Form form : options.shape.value_or(shape) == shape ? forms : std::vector<Form>()) {
                conventions.push_back({options.axes.value_or(AxisSet::xy()), shape, form});
                if (isTuple && form == Form::MinMax) {
                    conventions.push_back({conventions.back().axes, shape, form, Convention::Order::ByAxis});
                }
            }
        }
        // Only a program that fails on plain numbers can be one that wants them in vectors.
        for (std::size_t index = 0, count = conventions.size(); index < count && isTuple && first.failure;
             ++index) {
            if (const Convention flat = conventions[index]; flat.order == Convention::Order::ByVector) {
                conventions.push_back({flat.axes, flat.shape, flat.form, Convention::Order::Nested});
            }
        }
        for (Convention& convention : conventions) {
            convention.up = options.up;
        }
        if (rare == RareConventions::Accepted && namesTheTop(first.reads)) {
            Convention upward = conventions.front();
            upward.up = Up::Y;
            conventions.push_back(upward);
        }
        return conventions;
    }

    /// Leaves out the boxes of size 0, if that is allowed and the program fails on those alone.
    void chooseSizes(const Convention& convention, EmptyBoxes empty) {
        m_sizes = Sizes::Any;
        if (empty == EmptyBoxes::MayDiffer && replyTo(convention).failure) {
            m_sizes = Sizes::Positive;
            m_sizes = replyTo(convention).failure ? Sizes::Any : Sizes::Positive;
        }
    }

    const TrialCases& casesFor(const Convention& convention) const {
        return trialCases(m_program.kind(), convention.axes, convention.shape, m_sizes);
    }

    const ProgramReply& replyTo(const Convention& convention) {
        auto& replies = m_replies[m_sizes];
        const auto known =
            std::ranges::find(replies, convention, &std::pair<Convention, ProgramReply>::first);
        return known != replies.end()
                   ? known->second
                   : replies.emplace_back(convention, m_program.ask(casesFor(convention), convention)).second;
    }

    /// Whether the program reads z or, where its reads are not known, answers differently for it.
    bool usesDepth(const Convention& convention) {
        if (const ProgramReply& reply = replyTo(convention); reply.readsAreKnown) {
            return anyRead(reply.reads, [](const Formula& formula) { return formula.uses(Axis::Z); });
        }
        const std::vector<bool> answers = m_program.ask(casesAtThreeDepths(), convention).answers;
        for (std::size_t index = 0; index < answers.size(); ++index) {
            if (answers[index] != answers[index - index % 3]) {
                return true;
            }
        }
        return false;
    }

    /// Chooses the touch setting and counts the wrong answers, but does not explain them.
    Marking tally(const Convention& convention, const GradingOptions& options) {
        const ProgramReply& reply = replyTo(convention);
        const auto wrongWith = [&](Touch touch) {
            return countWrong(casesFor(convention), reply.answers, touch, emptyBoxesUnder(options));
        };
        const Touch touch =
            options.touch.value_or(wrongWith(Touch::Miss) < wrongWith(Touch::Hit) ? Touch::Miss : Touch::Hit);
        return {convention, touch, {reply.answers.size(), wrongWith(touch)}, reply.reads, m_sizes};
    }

    Marking mark(const Convention& convention, const GradingOptions& options) {
        Marking marking = tally(convention, options);
        const Setup setup{.touch = marking.touch, .shape = convention.shape, .axes = convention.axes};
        marking.result = judgeAnswers(casesFor(convention), replyTo(convention).answers,
                                      {setup, emptyBoxesUnder(options), m_isTouchGiven});
        // A wrong test may come nearer to the touch setting that it was not written for.
        if (const auto touch = marking.result.touchOfBug; touch && touch != marking.touch && !options.touch) {
            GradingOptions meant = options;
            meant.touch = touch;
            return mark(convention, meant);
        }
        if (marking.result.counterexample &&
            (m_program.kind() == ProgramKind::Statements || marking.readsTop())) {
            marking.result.counterexample->up = convention.up;
        }
        return marking;
    }

    Program& m_program;
    bool m_isTouchGiven;
    Sizes m_sizes = Sizes::Any;
    /// A deque keeps references to its items valid as it grows.
    EnumArray<Sizes, std::deque<std::pair<Convention, ProgramReply>>, 2> m_replies;
};

} // namespace

bool Marking::readsTop() const {
    return namesTheTop(reads);
}

bool readsFrom(const std::vector<FieldRead>& reads, Formula::Origin origin) {
    return anyRead(reads, [origin](const Formula& formula) { return formula.origin == origin; });
}

bool leavesFormOpen(const std::vector<FieldRead>& reads) {
    return readsFrom(reads, Formula::Origin::Position) ||
           (readsFrom(reads, Formula::Origin::Place) && suggestsCenter(reads));
}

Result<Grade> gradeSubmission(const Submission& submission, const GradingOptions& options,
                              const KeepGoing& keepGoing) {
    return attempt([&] {
        Program program(submission, keepGoing);
        Grade grade{options, program.kind(), program.entryPoint() ? program.entryPoint()->name : QString()};
        GradingOptions anything{.isAuto = true};
        if (grade.kind == ProgramKind::Statements) {
            anything.axes = AxisSet::xy();
        }
        GradingOptions asked = options;
        asked.axes = asked.axes ? asked.axes : anything.axes;
        if (!options.isAuto) {
            asked = {options.touch.value_or(Touch::Hit),
                     asked.axes.value_or(AxisSet::xyz()),
                     options.shape.value_or(Shape::Box),
                     options.form,
                     false,
                     options.up};
            // The x of a circle is its centre as a rule, so only that of a box has a default.
            asked.form = asked.shape == Shape::Box ? options.form.value_or(Form::CornerSize) : options.form;
        }
        Examiner examiner(program, options);
        const Result<Marking> marking = examiner.bestMarking(asked, RareConventions::Refused);
        const EntryPoint* entry = program.entryPoint();
        grade.notes = program.notes();
        if (entry && !entry->maker.isEmpty()) {
            grade.notes
                << (entry->instances.empty()
                        ? Text::tr("A function called hit gets Hitscope's boxes, so your %1 was not tried.")
                        : Text::tr("Its boxes were made by your %1."))
                       .arg(entry->maker);
        }
        if (marking && marking->sizes == Sizes::Positive) {
            grade.notes << Text::tr("It stops with an error on boxes of size 0, so those were left out.");
        }
        if (entry && entry->isGuess && marking && marking->result.symptom == Symptom::NeverHit) {
            throw severalFunctions(entry->rivals + QStringList{entry->name});
        }
        if (entry && !entry->rivals.empty() && !(marking && marking->agrees())) {
            grade.notes << Text::tr("If the test is not %1 but one of %2, choose it with --function NAME.")
                               .arg(entry->name, entry->rivals.join(QStringLiteral(", ")));
        }
        if (marking && entry && entry->isSetAndCheck() && marking->convention.shape == Shape::Box) {
            grade.extras = examiner.extrasFor(*marking);
        }
        if (!marking || !marking->agrees()) {
            // What happens under settings that nobody asked for must not change the grade.
            const Result<Marking> otherwise =
                attempt([&] { return examiner.bestMarking(anything, RareConventions::Accepted).orThrow(); });
            grade.rightOtherwise =
                otherwise && otherwise->agrees() ? std::optional(*otherwise) : std::nullopt;
        }
        if (!marking) {
            Problem problem = marking.problem();
            problem.cause = grade.rightOtherwise ? hintSentence(grade) + u' ' + problem.cause : problem.cause;
            problem.cause += grade.notes.empty() ? QString() : ". " + grade.notes.join(u' ');
            throw Problem(problem);
        }
        grade.marking = *marking;
        return grade;
    });
}

} // namespace hitscope
