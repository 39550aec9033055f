#include "text/transcoding.h"

#include <QStringConverter>

#include <unicode/ucnv.h>

namespace stet {
namespace {

icu::LocalUConverterPointer openConverter(const QByteArray &encoding)
{
    UErrorCode error = U_ZERO_ERROR;
    return icu::LocalUConverterPointer(encoding.isEmpty() ? nullptr
                                                          : ucnv_open(encoding.constData(), &error));
}

/// Calls one of ICU's conversions twice: for the size, and then for the result.
template<typename Output, typename Unit, typename Source>
Output convert(int32_t (*run)(UConverter *, Unit *, int32_t, const Source *, int32_t, UErrorCode *),
               const QByteArray &encoding, const Source *source, qsizetype length)
{
    const icu::LocalUConverterPointer converter = openConverter(encoding);
    if (converter.isNull())
        return {};
    UErrorCode error = U_ZERO_ERROR;
    Output output(run(converter.getAlias(), nullptr, 0, source, int32_t(length), &error), Qt::Uninitialized);
    error = U_ZERO_ERROR;
    run(converter.getAlias(), reinterpret_cast<Unit *>(output.data()), int32_t(output.size()), source,
        int32_t(length), &error);
    return U_SUCCESS(error) ? output : Output();
}

} // namespace

bool isKnownEncoding(const QByteArray &encoding)
{
    return openConverter(encoding).isValid();
}

QString decodeBytes(QByteArrayView bytes, const QByteArray &encoding)
{
    using enum QStringConverter::Flag;
    if (bytes.isEmpty())
        return {};
    if (const auto form = QStringConverter::encodingForName(encoding.constData()))
        return QStringDecoder(*form, Stateless | ConvertInitialBom)(bytes);
    return convert<QString>(ucnv_toUChars, encoding, bytes.data(), bytes.size());
}

QByteArray encodeString(QStringView text, const QByteArray &encoding)
{
    if (text.isEmpty())
        return {};
    if (const auto form = QStringConverter::encodingForName(encoding.constData()))
        return QStringEncoder(*form, QStringConverter::Flag::Stateless)(text);
    return convert<QByteArray>(ucnv_fromUChars, encoding, text.utf16(), text.size());
}

} // namespace stet
