#include "core/base/secrets.h"

#include "core/base/parts.h"

#include <QProcessEnvironment>
#include <QRegularExpression>
#include <QUrl>

namespace tfb {
namespace {

const char *const replacement = "***";

struct Span
{
    qsizetype start = 0;
    qsizetype end = 0;
};

QRegularExpression caseless(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

// In each of these, the first group is the secret.
const QList<QRegularExpression> &fixedShapes()
{
    static const QList<QRegularExpression> shapes{
        // A password may hold @ and /. An ssh URL's user name is no secret; a web URL's is often a token.
        caseless(R"re(://([^\s/:\["']*:(?!\d{1,5}(?:[/"',;\s]|$))(?:(?!://)\S)*)@)re"),
        caseless(R"re(\b(?:https?|grpcs?)://([^/\s:]+)@)re"),
        caseless(R"re(proxy["']?\s?[=: ]\s?["']?(?!\w+://)([^\s:"']+:\S+)@)re"),
        caseless(R"re(://[^\s/]+(?:/conda)?/t/([a-z]{2}-[\w-]+|[0-9a-f-]{20,})/)re"),
        caseless(R"re([?&](?:key|sig|(?:x-amz-|x-goog-)?signature)=([^\s&"']+))re"),
        QRegularExpression(R"re(--(?:remote|bes)\w*_header[= ](.+))re"),
        QRegularExpression(
            R"re(\b(?:curl|wget)\b.{0,200}? (?:-[uU] ?|--(?:proxy-)?user[= ])["']?([^\s:]+:[^\s"']+))re"),
        QRegularExpression(
            R"re( --(?:[a-z]+-)*(?:password|token|secret|api-key) (?![-$<A-Z]+(?:\s|$)|[-$<])(\S+))re"),
        QRegularExpression(R"re((?:^\s*|\blogin \S+\s+)password[ \t]+(\S+)[ \t]*$)re",
                           QRegularExpression::MultilineOption),
        caseless(R"re(<(?:password|passphrase)>([^<$][^<]*)</)re"),
        caseless(
            R"re((?:Authorization|Cookie)["']?[=:] ?\[?["']?(?:[a-z]{3,10} )?+(?!\$)([\w.~+/=:-]{6,}))re"),
        caseless(R"re(\bBearer (?!token\b)([\w.~+/=-]{6,}))re"),
        QRegularExpression(R"re(-----BEGIN [A-Z ]*PRIVATE KEY-----\s*((?:[\w+/=]{16,}\s*|\\n)+))re"),
        // The tokens of GitHub, GitLab, PyPI, Slack, Hugging Face and AWS, and JSON Web Tokens.
        QRegularExpression(
            R"re(\b((?:gh[pousr]_|github_pat_|glpat-|pypi-Ag|xox[abp]-)[\w-]{20,}|hf_[A-Za-z]{34}\b)re"
            R"re(|A[KS]IA[A-Z0-9]{16}\b|eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]+))re")};
    return shapes;
}

QStringList wordsOf(const QString &name)
{
    static const QRegularExpression border(R"([_.-]+|(?<=[a-z])(?=[A-Z]))");
    return name.split(border, Qt::SkipEmptyParts).join(' ').toLower().split(' ');
}

// DB_PASSWORD and apiKey name a secret. TOKENIZERS_PARALLELISM, MAX_TOKENS and TOKEN_FILE do not.
bool namesSecret(const QString &name)
{
    static const QRegularExpression secret(
        R"((token|secret|passw(or)?d|passphrase|credentials?|sshpass|apikey|. (pass|pwd|pat|auth))"
        R"(|(api|access|private|secret|licen[cs]e|master|signing|client|account|x \w+) key)( |$))");
    static const QRegularExpression aboutOne(
        R"( (file|path|dir|url|uri|name|id|ids|type|len|length|size|count|limit|helper|command|cmd|sock|h|cc|py)$)"
        R"(|^(max|min|num|n|use|no|pad|eos|bos|unk|sep|cls|mask|next|enable|disable) |pass \w|google application)");
    const QString words = wordsOf(name).join(' ');
    return words.contains(secret) && !words.contains(aboutOne);
}

bool mayBeSecret(const QString &name, const QString &value, bool isProse)
{
    static const QRegularExpression harmless =
        caseless(R"(^(true|false|on|off|yes|no|none|null|\d|\*+|\$[{(]?\w+[})]?|%\w)$)");
    static const QRegularExpression smallNumber(R"(^\d{1,5}$)");
    static const QRegularExpression opaque(R"(^(?=.*\d)[\w.~+/=-]{12,}$)");
    if (value.isEmpty() || value.contains(harmless) || !namesSecret(name))
        return false;
    // Compilers speak of tokens too: "unexpected token: int", "token = lexer.next()".
    if (isProse && name.compare("token", Qt::CaseInsensitive) == 0)
        return value.contains(opaque);
    return !(name.contains("token", Qt::CaseInsensitive) && value.contains(smallNumber));
}

bool isPartOfName(QChar character)
{
    return character.isLetterOrNumber() || character == '_' || character == '-' || character == '.';
}

// NAME=value, NAME: value and "NAME": "value", with or without quotes.
QList<Span> assignedSecrets(const QString &text)
{
    constexpr qsizetype longestName = 80;
    // It starts at the telling word, which is rare, so that a long log is read quickly.
    static const QRegularExpression assignment = caseless(
        R"re((?:token|secret|pass|pwd|pat|key|credential|auth)[\w.-]{0,60}+(?<sign>(?:\\?["'])?\]?(?:=(?!=)| = |: |:(?=\\?["']))))re"
        R"re((?=(?|\\"(?<value>.*?)\\"|"(?<value>(?:[^"\\\n]|\\.)*+)"|'(?<value>[^'\n]*+)'|["']?(?<value>[^\s"']\S*+))))re");
    QList<Span> spans;
    for (const QRegularExpressionMatch &match : assignment.globalMatch(text)) {
        qsizetype start = match.capturedStart();
        while (start > 0 && match.capturedStart() - start < longestName && isPartOfName(text[start - 1]))
            --start;
        const QString name = text.mid(start, match.capturedStart("sign") - start);
        QString value = match.captured("value");
        const QChar before = start > 0 ? text[start - 1] : QChar();
        if (before == '?' || before == '&')
            value = textBefore(value, "&");
        // The quote that opened before the name closes the value.
        if ((before == '"' || before == '\'') && !match.captured("sign").contains(before))
            value = textBefore(firstLineOf(text.mid(match.capturedStart("value"), 4096)), before);
        if (mayBeSecret(name, value, match.captured("sign").contains(' ') && before != '"' && before != '\''))
            spans.append({match.capturedStart("value"), match.capturedStart("value") + value.size()});
    }
    return spans;
}

QList<Span> secretSpans(const QString &text)
{
    QList<Span> spans = assignedSecrets(text);
    for (const QRegularExpression &shape : fixedShapes()) {
        for (const QRegularExpressionMatch &match : shape.globalMatch(text))
            spans.append({match.capturedStart(1), match.capturedEnd(1)});
    }
    std::ranges::sort(spans, {}, &Span::start);
    return spans;
}

QString withoutPlainSecrets(const QString &original)
{
    static const KnownSecrets ofEnvironment(
        QProcessEnvironment::systemEnvironment().toStringList().join('\n'));
    const QString text = ofEnvironment.removeFrom(original);
    QString cleaned;
    qsizetype copied = 0;
    for (const Span &span : secretSpans(text)) {
        if (span.start >= copied)
            cleaned += text.mid(copied, span.start - copied) + replacement;
        copied = std::max(copied, span.end);
    }
    return cleaned + text.mid(copied);
}

} // namespace

QString withoutSecrets(const QString &text)
{
    static const QRegularExpression colour(R"(\x1b(\[[0-9;?]*[A-Za-z]|\(B))");
    if (!text.contains('\x1b'))
        return withoutPlainSecrets(text);
    // A colour code may stand inside a name or value, so a line that holds a secret loses its colours.
    QStringList lines = text.split('\n');
    for (QString &line : lines) {
        const QString plain = QString(line).remove(colour);
        if (const QString cleaned = withoutPlainSecrets(plain); cleaned != plain)
            line = cleaned;
    }
    return withoutPlainSecrets(lines.join('\n'));
}

bool containsSecret(const QString &text)
{
    return !secretSpans(text).isEmpty();
}

KnownSecrets::KnownSecrets(const QString &text)
{
    for (const QString &line : text.split('\n')) {
        // In the environment, a value is all that follows the name, spaces too.
        if (const QString name = textBefore(line, "="), value = textAfter(line, "=");
            std::ranges::all_of(name, isPartOfName) && mayBeSecret(name, value, false)
            && !value.startsWith('/'))
            add(value);
        for (const Span &span : secretSpans(line)) {
            const QString secret = line.mid(span.start, span.end - span.start);
            if (secret.startsWith('/'))
                continue;
            add(secret);
            // Of a login, the password alone.
            add(textAfter(secret, ":"));
        }
    }
    std::ranges::sort(m_values, std::greater(), &QByteArray::size);
}

void KnownSecrets::add(const QString &secret)
{
    // Anything shorter would blot out ordinary words and numbers.
    constexpr qsizetype shortest = 6;
    const QByteArray written = secret.trimmed().toUtf8();
    const QByteArray plain = QByteArray::fromPercentEncoding(written);
    if (plain.size() < shortest || plain.count('*') == plain.size())
        return;
    const QByteArray escaped = QByteArray(plain).replace('\\', "\\\\").replace('"', "\\\"");
    for (const QByteArray &form : {written, plain, plain.toPercentEncoding(), escaped,
                                   plain.toBase64(QByteArray::OmitTrailingEquals)}) {
        if (!m_values.contains(form))
            m_values.append(form);
    }
}

QString KnownSecrets::removeFrom(QString text) const
{
    for (const QByteArray &value : m_values)
        text.replace(QString::fromUtf8(value), replacement);
    return text;
}

QByteArray KnownSecrets::mask(QByteArray bytes) const
{
    for (const QByteArray &value : m_values)
        bytes.replace(value, QByteArray(value.size(), '*'));
    return bytes;
}

qsizetype KnownSecrets::unfinishedAtEnd(const QByteArray &block) const
{
    // A whole secret may end as one begins, and must not be cut.
    const QByteArray bytes = mask(block);
    qsizetype longest = 0;
    for (const QByteArray &value : m_values) {
        for (qsizetype size = std::min(value.size() - 1, bytes.size()); size > longest; --size) {
            if (bytes.endsWith(QByteArrayView(value).first(size)))
                longest = size;
        }
    }
    return longest;
}

} // namespace tfb
