#pragma once

#include "core/model/check.h"
#include "core/model/key.h"
#include "core/recipe/examination.h"
#include "core/recipe/inputs.h"
#include "core/recipe/offers.h"
#include "core/recipe/setup.h"
#include "core/recipe/supplies.h"

#include <memory>

namespace tfb {

// A recipe's checks, by the wizard page that shows them. Unknown facts never give a STOP.
struct CheckGroups
{
    Checks version = {};
    Checks machine = {};
    Checks tools = {};
    Checks own = {}; // of the answers that only this recipe has
    Checks options = {};

    Checks all() const { return version + machine + tools + own + options; }
};

// What a recipe makes of its inputs. Checks explain the choices and the plan acts on them, so the two cannot
// disagree. The plan means nothing after a STOP.
struct Decision
{
    Setup setup;
    std::function<CheckGroups()> checks;
    std::function<Plan()> plan;
};

// `Choices` is Setup, or derives from it. The inputs must outlive the decision.
template<typename Choices>
Decision decisionFrom(const Inputs &inputs, const Choices &choices,
                      CheckGroups (*checks)(const Inputs &, const Choices &),
                      Plan (*plan)(const Inputs &, const Choices &))
{
    return {.setup = choices,
            .checks = [&inputs, choices, checks] { return checks(inputs, choices); },
            .plan = [&inputs, choices, plan] { return plan(inputs, choices); }};
}

struct Description
{
    QString summary = {};
    QString hardware = {}; // in a few words, such as "NVIDIA GPU"; without it, the window shows the summary
    QString practiceSummary = {};   // empty if there is no stand-in
    int order = 100;                // among the recipes; the lowest is the default
    bool hasReadyMade = false;      // so the route "prebuilt" means something
    QString product = "TensorFlow"; // that a stand-in stands in for
    QString upstream = {};          // the default source
    // A source with branches of its own is downloaded before it is checked. Otherwise the TensorFlow version
    // decides the ref, and the build machine fetches just that.
    bool hasOwnBranches = false;
    bool takesModels = false;           // so it implements withModel(), and can be benchmarked
    QStringList importantPackages = {}; // patterns of those that reports list first
};

// The files of this machine's, besides the checkout, that another one has to be sent.
struct LocalFiles
{
    QList<Checkout *> repositories = {}; // with their history
    QList<QString *> paths = {};
};

// All that the rest of the app knows of a recipe. Only the first three functions are needed.
// The folder core/recipes/NAME defines: std::unique_ptr<Recipe> tfb::NAME::makeRecipe()
class Recipe
{
public:
    virtual ~Recipe() = default;

    QString name; // its folder's, and its table's in a profile

    virtual Description description() const = 0;
    // Such as "TensorFlow 2.21.0 for NVIDIA GPUs". A practice build says so.
    virtual QString title(const Answers &answers, bool verifyOnly) const = 0;
    // A pure function. It settles every default, even an impossible one, which a check then stops.
    virtual Decision decide(const Inputs &inputs) const = 0;

    // Those of its table, by their bare names.
    virtual QList<Key> keys() const { return {}; }
    // Fills in the inputs' Sources, but for the offline folder. It downloads nothing.
    virtual void readSources(Inputs & /*inputs*/) const {}
    virtual LocalFiles localFiles(Inputs & /*inputs*/) const { return {}; }

    // For a bundle: what it must hold besides the source, Bazel with its downloads, and the packages that the
    // plan's conda and pip steps name.
    virtual Supplies supplies(const Bundling & /*bundling*/) const { return {}; }
    // Answers with which Bazel downloads on any machine what it would on this one.
    virtual Answers withChoicesFixed(const Inputs &inputs) const { return inputs.answers; }

    // By the name that a rule's "cure" gives.
    virtual QMap<QString, CureEdit> cures() const { return {}; }
    // For the lines that show the cause of a failure, in any log.
    virtual std::optional<Advice> adviceFor(const QStringList & /*lines*/) const { return {}; }
    virtual QList<RecipeCommand> commands() const { return {}; }
    // For a report, by key: where its answers do without a check, or depart from what it would do.
    virtual StringMap waivers(const Answers & /*answers*/) const { return {}; }

    // For the doctor. The first recipe with an offer for a machine is taken.
    virtual std::optional<Offer> offerFor(const Examination & /*examination*/) const { return {}; }
    // A recipe that examines has resources/doctor/doctor_NAME.py. These are the files of resources/helpers
    // that it imports.
    virtual QStringList doctorsHelpers() const { return {}; }
    virtual QList<Observation> examine(const Examination & /*examination*/) const { return {}; }

    // For the window.
    virtual QList<Term> terms() const { return {}; }
    virtual Suggestion suggest(const Inputs & /*inputs*/) const { return {}; }
    virtual std::optional<Cost> cost(const Inputs & /*inputs*/) const { return {}; }
    virtual VersionGuide versionGuide(const Inputs & /*inputs*/) const { return {}; }
    // A shared key, or one of its own by the bare name. One that it does not use is hidden.
    virtual bool usesKey(const Answers & /*answers*/, const QString & /*name*/) const { return true; }

    // The answers for a run on an existing result. Those that a recipe does not replace change nothing, or
    // throw an Error that says so.
    virtual Answers forPython(Answers answers) const { return answers; }
    virtual Answers forPackage(const Answers &answers,
                               const std::function<bool(const QString &)> &packageHolds) const;
    // An empty path takes the model out.
    virtual Answers withModel(Answers answers, const QString & /*path*/, const QString & /*shapes*/) const
    {
        return answers;
    }
    // These two are about results of the first release. `lost` names those of its packages that are gone.
    virtual bool gaveUnsafeSettings(const Plan & /*plan*/) const { return false; }
    virtual Answers forMending(const Answers &answers, const QStringList &lost) const;
};

} // namespace tfb
