#pragma once

#include "core/base/json.h"

namespace tfb::zentf {

// What differs between zentf and its practice stand-in. All else is the same code.
struct Plugin
{
    QString id;
    QString name;
    QString package; // as in a wheel's file name
    QString library;
    QString sharedLibrary; // for C++ and Java
    QString threadLibrary; // that it needs beside it
    QString threadLibraryLink;
    QString opPrefix;
    QString activationLine;
    StringMap activation;
    QString switchVariable; // the one of those that turns it off when it is 0
    StringMap safeSettings;
    QStringList guards;         // files of resources/helpers that its wheel gets
    QStringList everydayModels; // of helpers/everyday_models.py, that have operations which it takes over
};

Plugin pluginFor(bool practice);

} // namespace tfb::zentf
