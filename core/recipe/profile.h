#pragma once

#include "core/model/answers.h"
#include "core/model/cure.h"

namespace tfb {

// A profile is the answers as TOML; docs/cli.md lists the keys. Readers throw Error.

inline constexpr int profileFormat = 1;
inline constexpr int maximumJobs = 4096;
inline constexpr int maximumBatchSize = 65536;
inline constexpr int fewestRepeats = 3;
inline constexpr int mostRepeats = 100;

// Relative paths in the text are taken from baseFolder.
Answers parseProfile(const QString &text, const QString &baseFolder);
Answers loadProfile(const QString &path);
QString profileText(const Answers &answers);

QList<ProfileChange> changesBetween(const Answers &before, const Answers &after);
// Throws if a key no longer has the value that its change starts from.
Answers withChanges(Answers answers, const QList<ProfileChange> &changes);

// Throws if a value must not be stored or passed on: it holds a secret or a control character.
void requireStorable(const Answers &answers);

} // namespace tfb
