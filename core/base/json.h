#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>
#include <QStringList>

namespace tfb {

using StringMap = QMap<QString, QString>;

template<typename Item>
QJsonArray toJsonArray(const QList<Item> &items)
{
    QJsonArray array;
    for (const Item &item : items)
        array.append(item.toJson());
    return array;
}

template<typename Item>
QList<Item> listFromJson(const QJsonValue &array)
{
    QList<Item> items;
    for (const auto &value : array.toArray())
        items.append(Item::fromJson(value.toObject()));
    return items;
}

inline QStringList stringsFromJson(const QJsonValue &array)
{
    return array.toVariant().toStringList();
}

inline QJsonObject toJsonObject(const StringMap &map)
{
    QJsonObject object;
    for (auto entry = map.begin(); entry != map.end(); ++entry)
        object.insert(entry.key(), entry.value());
    return object;
}

inline StringMap mapFromJson(const QJsonValue &value)
{
    StringMap map;
    const QJsonObject object = value.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        map.insert(entry.key(), entry.value().toString());
    return map;
}

inline QJsonValue nullIfEmpty(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

} // namespace tfb
