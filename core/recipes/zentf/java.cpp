#include "core/recipes/zentf/java.h"

#include "core/recipe/kit/steps.h"
#include "core/recipes/zentf/tables.h"

namespace tfb::zentf {

static std::optional<JavaRelease> matchingRelease(const Inputs &inputs, const Version &tensorflow)
{
    const auto among = [&](const QList<JavaRelease> &releases) {
        const auto found = std::ranges::find(releases, tensorflow, &JavaRelease::tensorflow);
        return found == releases.end() || tensorflow.isNull() ? std::nullopt : std::optional(*found);
    };
    if (!optionsOf(inputs).javaRef.isEmpty())
        return among({factsOf(inputs).java.atRef});
    std::optional<JavaRelease> known = among(tables().javaReleases);
    if ((known && known->isPublished) || !factsOf(inputs).java.isRead())
        return known;
    return among(factsOf(inputs).java.releases);
}

JavaChoice chooseJava(const Inputs &inputs, const Version &tensorflow)
{
    const HostFacts &host = inputs.host;
    JavaChoice choice;
    choice.isFromVariable = !host.javaHome.isEmpty() && optionsOf(inputs).javaFrom == "auto";
    choice.jdk = host.tool(choice.isFromVariable ? "jdk" : "javac");
    // A facts file that a person wrote may name only one of these.
    for (const char *name : {"javac", "jdk", "java"}) {
        if (choice.jdk.state == Tool::State::Unknown)
            choice.jdk = host.tool(name);
    }
    choice.home = choice.isFromVariable ? host.javaHome : prefixOf(choice.jdk.path);

    choice.release = matchingRelease(inputs, tensorflow);
    choice.asksMaven = choice.mayBuild() && optionsOf(inputs).javaRef.isEmpty()
                       && !choice.release->version.endsWith("-SNAPSHOT");
    return choice;
}

QList<Version> versionsWithJava(const Inputs &inputs)
{
    QMap<Version, bool> versions;
    for (const JavaRelease &release : tables().javaReleases) {
        if (release.isPublished || !factsOf(inputs).java.isRead())
            versions.insert(release.tensorflow, true);
    }
    for (const JavaRelease &release : factsOf(inputs).java.releases)
        versions.insert(release.tensorflow, true);
    return versions.keys();
}

} // namespace tfb::zentf
