#include "core/recipes/zentf/wire_format.h"

namespace tfb::zentf {
namespace {

enum WireType { Varint = 0, Fixed64 = 1, LengthAndBytes = 2, Fixed32 = 5 };

QByteArrayView takeBytes(QByteArrayView &message, quint64 count)
{
    if (count > static_cast<quint64>(message.size()))
        throw DamagedMessage();
    const QByteArrayView taken = message.first(static_cast<qsizetype>(count));
    message = message.sliced(taken.size());
    return taken;
}

// Seven bits a byte, lowest first. The eighth says that more follow.
quint64 takeVarint(QByteArrayView &message)
{
    quint64 value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        const auto byte = static_cast<quint8>(takeBytes(message, 1).front());
        value |= static_cast<quint64>(byte & 0x7F) << shift;
        if (byte < 0x80)
            return value;
    }
    throw DamagedMessage();
}

} // namespace

std::optional<Field> takeField(QByteArrayView &message)
{
    if (message.isEmpty())
        return std::nullopt;
    const quint64 tag = takeVarint(message);
    const quint64 id = tag >> 3;
    if (id == 0)
        throw DamagedMessage();
    switch (tag & 7) {
    case Varint:
        return Field{.id = id, .kind = Field::Kind::Number, .number = takeVarint(message)};
    case LengthAndBytes:
        return Field{.id = id, .kind = Field::Kind::Bytes, .bytes = takeBytes(message, takeVarint(message))};
    case Fixed64:
        return Field{.id = id, .kind = Field::Kind::Fixed, .bytes = takeBytes(message, 8)};
    case Fixed32:
        return Field{.id = id, .kind = Field::Kind::Fixed, .bytes = takeBytes(message, 4)};
    default:
        throw DamagedMessage();
    }
}

std::optional<quint64> numberIn(QByteArrayView message, quint64 id)
{
    while (const std::optional<Field> field = takeField(message)) {
        if (field->isNumber(id))
            return field->number;
    }
    return std::nullopt;
}

std::optional<QByteArrayView> bytesIn(QByteArrayView message, quint64 id)
{
    while (const std::optional<Field> field = takeField(message)) {
        if (field->isBytes(id))
            return field->bytes;
    }
    return std::nullopt;
}

} // namespace tfb::zentf
