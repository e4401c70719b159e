#pragma once

#include <QByteArrayView>

#include <optional>

namespace tfb::zentf {

// Reads the fields of a protocol buffer message where they lie, since a graph can hold gigabytes of weights.

struct DamagedMessage
{
};

struct Field
{
    enum class Kind { Number, Bytes, Fixed };

    quint64 id = 0;
    Kind kind = Kind::Number;
    quint64 number = 0;
    QByteArrayView bytes = {}; // a text, or another message

    bool isNumber(quint64 wanted) const { return id == wanted && kind == Kind::Number; }
    bool isBytes(quint64 wanted) const { return id == wanted && kind == Kind::Bytes; }
};

// All of these throw DamagedMessage.

// Takes the first field off the message. Nothing if the message is empty.
std::optional<Field> takeField(QByteArrayView &message);
std::optional<quint64> numberIn(QByteArrayView message, quint64 id);
std::optional<QByteArrayView> bytesIn(QByteArrayView message, quint64 id);

} // namespace tfb::zentf
