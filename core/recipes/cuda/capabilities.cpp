#include "core/recipes/cuda/capabilities.h"

#include "core/base/text.h"
#include "core/recipes/cuda/tables.h"

#include <QRegularExpression>

namespace tfb::cuda {
namespace {

struct TypedCode
{
    Code code;
    bool isNumber = false;
};

std::optional<TypedCode> parseCode(const QString &word)
{
    static const QRegularExpression form(
        R"(\A(sm|compute)?[_-]?([1-9]\d{0,2})(?:\.(\d)0?)?([af]?)(\+ptx)?\z)");
    // No GPU that CUDA 12 knows is below 3.0, so "12" and "9" are majors.
    constexpr int lowest = 30;
    const QRegularExpressionMatch match = form.match(word);
    if (!match.hasMatch())
        return std::nullopt;
    const QString kind = match.captured(1);
    const int number = match.captured(2).toInt();
    const bool isMajor = match.hasCaptured(3) || (kind.isEmpty() && number < lowest);
    return TypedCode{{isMajor ? number * 10 + match.captured(3).toInt() : number,
                      kind == "compute" || match.hasCaptured(5), match.captured(4)},
                     kind.isEmpty()};
}

// " rtx 5080 " for "NVIDIA GeForce RTX5080", so that whole words can be looked for.
QString cardWords(const QString &name)
{
    static const QRegularExpression word(R"([a-z]+|\d+)");
    QString words = " ";
    for (const QRegularExpressionMatch &match :
         word.globalMatch(name.normalized(QString::NormalizationForm_KC).toLower()))
        words += match.captured() + ' ';
    return words;
}

} // namespace

ParsedCodes parseCodes(const QStringList &typed)
{
    static const QRegularExpression separator(R"([\s,;()\[\]"'“”‘’\x{200b}\x{feff}]+)");
    static const QRegularExpression looseName(R"(\b(sm|compute) (?=\d))");
    QStringList items = typed;
    std::ranges::transform(items, items.begin(), withDecimalPoints);
    const QString text =
        items.join(' ').normalized(QString::NormalizationForm_KC).toLower().replace(looseName, "\\1_");
    ParsedCodes parsed;
    QMap<std::pair<int, QString>, TypedCode> sorted;
    for (const QString &word : text.split(separator, Qt::SkipEmptyParts)) {
        if (const std::optional<TypedCode> one = parseCode(word)) {
            TypedCode &kept = sorted[{one->code.capability, one->code.suffix}];
            kept = {{one->code.capability, kept.code.hasPtx || one->code.hasPtx, one->code.suffix},
                    kept.isNumber || one->isNumber};
        } else {
            parsed.unreadable.append(word.left(30));
        }
    }
    for (const TypedCode &one : std::as_const(sorted))
        parsed.codes.append(one.code);
    if (!sorted.isEmpty() && sorted.last().isNumber)
        parsed.codes.last().hasPtx = true;
    return parsed;
}

Codes codesFor(const QList<int> &capabilities)
{
    QStringList numbers;
    std::ranges::transform(capabilities, std::back_inserter(numbers), dotted);
    return parseCodes(numbers).codes;
}

QString codeList(const Codes &codes)
{
    QStringList names;
    for (const Code &code : codes) {
        names.append(code.name());
        if (code.hasPtx)
            names.append(code.name().replace("sm", "compute"));
    }
    return names.join(',');
}

QString dotted(int capability)
{
    return QString("%1.%2").arg(capability / 10).arg(capability % 10);
}

QString described(int capability)
{
    return QString("%1 (%2)").arg(dotted(capability), Code{capability}.name());
}

Reach reachOf(const Codes &codes, int capability)
{
    Reach best = Reach::None;
    for (const Code &code : codes) {
        if (code.capability > capability || (code.suffix == "a" && code.capability != capability))
            continue;
        if (code.capability / 10 == capability / 10)
            return Reach::MachineCode;
        if (code.hasPtx && code.suffix.isEmpty())
            best = Reach::Ptx;
    }
    return best;
}

bool isNewerThanTables(int capability)
{
    // Room for several generations, but not for a slip such as 99.9.
    constexpr int furthest = 20;
    return capability / 10 > tables().capabilities.lastKey() / 10 && capability / 10 <= furthest;
}

std::optional<bool> toolkitCompiles(const Version &toolkit, const Code &code)
{
    const Tables::Capability known = tables().capabilities.value(code.capability);
    if (!known.until.isNull() && series(toolkit) > known.until)
        return false;
    if (series(toolkit) > tables().toolkits.lastKey() || isNewerThanTables(code.capability))
        return std::nullopt;
    return known.first.contains(code.suffix) && series(toolkit) >= known.first[code.suffix].cuda;
}

std::optional<bool> clangCompiles(int clang, const Code &code)
{
    const int first = tables().capabilities.value(code.capability).first.value(code.suffix).clang;
    if (first == 0 && (clang > tables().newestClang || isNewerThanTables(code.capability)))
        return std::nullopt;
    return first > 0 && clang >= first;
}

int capabilityOfCard(const QString &name)
{
    const QString own = cardWords(name);
    // People call an RTX 5080 a 5080.
    const QString words = own + "| rtx" + own + "| gtx" + own;
    QString longest;
    for (const QString &card : tables().cards.keys()) {
        if (card.size() > longest.size() && words.contains(cardWords(card)))
            longest = card;
    }
    return tables().cards.value(longest);
}

} // namespace tfb::cuda
