#pragma once

#include <QString>

#include <stdexcept>

namespace tfb {

// A failure whose message is fit to show: it names the cause and, where there is one, the next step.
class Error : public std::runtime_error
{
public:
    explicit Error(const QString &message)
        : std::runtime_error(message.toStdString())
    {}

    QString message() const { return QString::fromUtf8(what()); }
};

// The message of the Error that an action throws, or empty.
template<typename Action>
QString failureOf(const Action &action)
{
    try {
        action();
        return {};
    } catch (const Error &error) {
        return error.message();
    }
}

} // namespace tfb
