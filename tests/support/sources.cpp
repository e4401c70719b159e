#include "tests/support/sources.h"

#include "core/recipes/zentf/source_reader.h"

#include <QDir>
#include <QJsonDocument>

namespace tfb::test {

QString runGit(const QString &repository, const QStringList &arguments)
{
    const Finished done = execute(QStringList{"git", "-C", repository, "-c", "user.name=Tests", "-c",
                                              "user.email=tests@example.org", "-c", "gc.auto=0"}
                                      + arguments,
                                  {{"GIT_CONFIG_GLOBAL", "/dev/null"}});
    if (done.status != 0)
        qFatal("git failed: %s", done.all().constData());
    return done.out.trimmed();
}

void commitAll(const QString &repository)
{
    runGit(repository, {"add", "-A"});
    runGit(repository, {"commit", "-qm", "Change"});
}

QString makeRepository(const Sandbox &sandbox, const QString &name)
{
    const QString folder = sandbox.path(name);
    for (const PlanFile &file : zentf::readPracticeSource().embeddedFiles)
        sandbox.write(name + '/' + file.path, file.content.toUtf8());
    runGit(folder, {"init", "-q", "-b", "main"});
    commitAll(folder);

    runGit(folder, {"checkout", "-qb", "next"});
    sandbox.write(name + "/version_configs/tf_2.22/workspace.bzl", "\n");
    sandbox.write(
        name + "/README.md",
        "> **Note:** it is build compatible with TensorFlow\r\n> versions **2.19** through 2.22.0.\r\n");
    commitAll(folder);
    runGit(folder, {"tag", "-a", "-m", "Release", "v2"});

    runGit(folder, {"checkout", "-qb", "old", "main"});
    runGit(folder, {"rm", "-qr", "version_configs", "README.md"});
    commitAll(folder);
    runGit(folder, {"checkout", "-q", "main"});
    return folder;
}

QString storeFirstReleaseZentf(const Sandbox &sandbox)
{
    QString id = "20261229-185203-316b2c";
    for (const QString &name : QStringList{"journal.jsonl", "profile.toml", "artifacts/activate.sh"}) {
        sandbox.write("home/runs/" + id + '/' + name, readAll(TESTS_FOLDER "/formats/zentf-1/" + name)
                                                          .replace("/srv/tfbuild", sandbox.path("home"))
                                                          .toUtf8());
    }
    sandbox.write("home/workspaces/zentf-published/owner", id.toUtf8());
    sandbox.write("home/workspaces/zentf-published/lock", {});
    return id;
}

QString snapshotOf(const QString &folder)
{
    return execute({"find", folder, "-printf", "%p %s %T@\n"}).out;
}

static QJsonObject merged(QJsonObject base, const QJsonObject &changes)
{
    for (const QString &key : changes.keys())
        base[key] =
            changes[key].isObject() ? merged(base[key].toObject(), changes[key].toObject()) : changes[key];
    return base;
}

HostFacts goodMachine(const QByteArray &changes)
{
    const QByteArray base = R"({
        "os": {"id": "ubuntu", "version": "24.04", "family": "debian"}, "arch": "x86_64", "glibc": "2.39",
        "cpu": {"vendor": "AuthenticAMD", "cores": 16, "features": ["avx", "avx2"]}, "virtualisation": "none",
        "memory_gib": 64, "disk_free_gib": 400, "gpus": [],
        "tools": {"gcc": "13.2.0", "g++": "13.2.0", "bazel": "7.7.0", "git": "2.43.0", "patch": "2.7.6",
                  "perl": "5.38.2", "python3": "3.12.3", "micromamba": "2.0.0", "mamba": null, "conda": null}})";
    const QJsonDocument parsed = QJsonDocument::fromJson(changes);
    if (parsed.isNull())
        qFatal("Not JSON: %s", changes.constData());
    return HostFacts::fromJson(merged(QJsonDocument::fromJson(base).object(), parsed.object()));
}

bool hasConda()
{
    const HostFacts facts = HostFacts::fromJson(tfbuild({"probe", "--json"}).json());
    return facts.tool("micromamba").present() || facts.tool("mamba").present()
           || facts.tool("conda").present();
}

QString stockPython()
{
    const QString folder = QDir::cleanPath(PROGRAM_FOLDER "/../stock-tensorflow");
    const Finished made = execute(
        {"flock", folder + ".lock", "bash", "-c",
         R"([[ -e $0/ready ]] || { python3 -m venv --clear "$0" && "$0/bin/pip" install -q tensorflow==2.21.0 && touch "$0/ready"; })",
         folder});
    if (made.status != 0)
        qFatal("Cannot install TensorFlow: %s", made.all().constData());
    return folder + "/bin/python";
}

} // namespace tfb::test
