#pragma once

#include "core/base/json.h"
#include "core/base/version.h"

#include <optional>

namespace tfb {

// What resources/doctor found in an existing Python environment.
struct Installation
{
    struct Package
    {
        QString name;
        QString version;
        QString folder;
        bool isFromConda = false;

        QString text() const { return name + ' ' + version; }
        QString pin() const { return name + "==" + version; }
        static Package fromJson(const QJsonObject &json);
    };

    // A package that is absent, or not in a version that is asked for.
    struct Conflict
    {
        QString name;
        QString asker; // a package, or empty for the app's own tables
        QString asked;
        QString fitting;                   // all that is asked of it
        std::optional<Package> hiddenCopy; // that would fit, further down the path

        static Conflict fromJson(const QJsonObject &json);
    };

    // A file or folder of the user's that Python takes instead of a module.
    struct Shadow
    {
        QString module;
        QString path;
        bool isInCheckout = false;

        static Shadow fromJson(const QJsonObject &json);
    };

    // The attempt to import TensorFlow and compute.
    struct Trial
    {
        QString stage; // that it reached: import, compute, a recipe's name, or done
        QString version;
        bool computed = false;
        QString wrongWork; // the kind whose result was wrong
        QString error;
        QStringList packagesInTraceback; // the innermost last
        int signal = 0;
        bool timedOut = false;
        QString log;
        QJsonObject extras; // by recipe

        bool worksOnProcessor() const
        {
            return stage != "import" && stage != "compute" && wrongWork.isEmpty();
        }
        QString failingPackage() const { return packagesInTraceback.value(packagesInTraceback.size() - 1); }
        static Trial fromJson(const QJsonObject &json);
    };

    QString python; // the program
    Version pythonVersion;
    QString prefix;
    QString kind;         // venv, conda, system (which pip must not change) or plain
    QString unusualBuild; // such as PyPy
    bool hasPip = true;
    bool isMadeByUv = false;
    QString condaProgram;
    QString ownLibstdcxx;
    QString otherPython; // on the machine, for which TensorFlow has wheels
    QString folder;      // that Python was started in
    StringMap variables;

    QMap<QString, Package> packages;
    QList<Package> tensorflows; // the packages that hold the module
    bool judgedRequirements = false;
    QList<Conflict> conflicts;
    QList<Conflict> companions; // packages that ask for another TensorFlow
    StringMap damaged;          // a package to one of its lost files
    QList<Shadow> shadows;
    std::optional<Trial> trial; // nothing if there is no TensorFlow to import
    std::optional<QStringList>
        processorFeatures; // as its programs see them, if one was ended for lack of some

    // By the import, or else by its package. Null if there is neither.
    Version tensorflow() const;

    // Commands for the user, with the installer that this environment has.
    QString installCommand(const QStringList &arguments) const;
    QString uninstallCommand(const QStringList &names) const;
    // It sets a variable that lists folders to what it is now, without one of them.
    QString commandWithout(const QString &variable, const QString &unwanted) const;

    static Installation fromJson(const QString &python, const QJsonObject &json);
};

} // namespace tfb
