#pragma once

#include "core/model/cure.h"
#include "core/model/key.h"

namespace tfb {

// A profile is the answers as TOML; docs/cli.md lists the keys. Readers throw Error.

inline constexpr int profileFormat = 1;

// Relative paths in the text are taken from baseFolder.
Answers parseProfile(const QString &text, const QString &baseFolder);
Answers loadProfile(const QString &path);
// The copy in a run's folder. The first release stored another recipe's table whatever it held, so this does
// not refuse one.
Answers loadRunProfile(const QString &path);
QString profileText(const Answers &answers);

QList<ProfileChange> changesBetween(const Answers &before, const Answers &after);
// Throws if a key no longer has the value that its change starts from.
Answers withChanges(Answers answers, const QList<ProfileChange> &changes);
// The values of the keys that have a trait, such as Key::namesInput.
QStringList valuesOfKeys(const Answers &answers, bool Key::*trait);

// Throws if a value must not be stored or passed on: it holds a secret or a control character.
void requireStorable(const Answers &answers);

} // namespace tfb
