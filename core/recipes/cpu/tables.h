#pragma once

#include "core/base/version.h"

#include <QMap>

namespace tfb::cpu {

// resources/tables/cpu.toml, which explains each value and says where it comes from.

struct Processor
{
    QString name;
    QString title;
    QString arch;
    int rank = 0; // one of the same family with a higher rank has all of its instructions
    QStringList aliases;
    QString marker;
    QStringList flags;
    QStringList configs;
    QString emulatedModel;
    Version firstEmulator;
    QStringList limits;
    bool runsStockWheel = false;
    bool runsXla = true;
};

struct LiteDependency
{
    QString name;
    QString repository;
    QStringList variables;
    QString downloadedTo;
    QString arch;
    Version firstRelease;
};

struct Tables
{
    QList<Processor> processors;
    QMap<Version, Version> condaBuilds; // to the Python of each

    Version cmake;
    int liteGcc = 0;
    Version lastWithPathTrap;
    QList<Version> slowConvolutions;
    Version firstWithoutVersion;
    QList<LiteDependency> liteDependencies;
};

const Tables &tables();
// By its name or an alias. Null if there is none.
const Processor *processorNamed(const QString &name);

} // namespace tfb::cpu
