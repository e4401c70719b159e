#pragma once

#include "core/recipe/setup.h"
#include "core/recipe/supplies.h"

namespace tfb {

// Facts that the steps yield.
inline constexpr const char *uncachedFact = "bundle_uncached"; // names of repositories, or "-"
QString mirroredFact(const QString &location);

// Makes the steps that fill a bundle. Each skips what the folder holds already, so all can be repeated.
class BundleSteps
{
public:
    BundleSteps(Bundling bundling, const QString &workspace);

    // The Python that the others run in.
    Step provideTools() const;
    Step begin() const;
    Step mirror(const RepositorySupply &repository) const;
    // With the recipe's own steps, which need the same workspace.
    QList<Step> askBuildTools(const Supplies &supplies) const;
    // micromamba and Bazel, if the target's plan would download them.
    QList<Step> programs() const;
    QList<Step> packages(const Supplies &supplies) const;
    Step seal(const QJsonObject &description) const;
    Step clearUp() const;

    // If this machine has no conda, and a step of the plan needs one.
    void addMicromambaIfNeeded(Plan &plan) const;

private:
    Step helper(const QString &id, const QString &title, const QStringList &files,
                const QStringList &arguments) const;
    Step keep(const QString &origin, const QString &name) const;
    QList<Step> askBazel() const;
    Step condaPackages(const CondaSupply &supply) const;
    Step wheels(const WheelSupply &supply, const QList<CondaSupply> &environments) const;
    QString solutionOf(const CondaSupply &supply) const;
    StringMap targetForConda() const;

    Bundling m_bundling;
    Setup m_target;
    // These two describe the helpers' own environment.
    Inputs m_inputs;
    Setup m_setup;
};

} // namespace tfb
