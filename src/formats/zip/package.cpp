#include "formats/zip/package.h"

#include "base/tr.h"
#include "files/encodings.h"

#include <zip.h>

namespace stet::docx {
namespace {

template<typename T, auto release>
using Owned = std::unique_ptr<T, std::integral_constant<decltype(release), release>>;

tl::unexpected<Error> encrypted()
{
    return fail(ErrorCode::BadInput, Tr::tr("It is encrypted with a password."),
                Tr::tr("Open it in Word, remove the password, and save it again."));
}

/// For bytes that are no whole zip archive.
tl::unexpected<Error> diagnose(const QByteArray &bytes)
{
    const QString saveAgain = Tr::tr("Open it in a word processor, and save it as .docx.");
    if (bytes.isEmpty())
        return fail(ErrorCode::BadInput, Tr::tr("The file is empty."));
    // Word wraps an encrypted file in the container of its old format.
    if (bytes.startsWith("\xD0\xCF\x11\xE0")) {
        if (bytes.contains(encodeString(u"EncryptedPackage", "UTF-16LE"))
            || bytes.contains(encodeString(u"EncryptionInfo", "UTF-16LE")))
            return encrypted();
        return fail(ErrorCode::BadInput, Tr::tr("It is in Word’s old .doc format."), saveAgain);
    }
    if (bytes.startsWith("PK"))
        return fail(ErrorCode::BadInput,
                    Tr::tr("It is cut off or damaged: the end of its zip archive is missing."),
                    Tr::tr("Download it again, or ask for another copy."));
    return fail(ErrorCode::BadInput, Tr::tr("It is not a Word (.docx) file."));
}

} // namespace

PartStream::PartStream(zip_file *file, qint64 size) : m_file(file, zip_fclose), m_left(size)
{
    QIODevice::open(ReadOnly | Unbuffered);
}

qint64 PartStream::readData(char *data, qint64 most)
{
    // libzip compares the checksum only on a read that meets the end.
    const qint64 count = m_file && !isSpent() ? zip_fread(m_file.get(), data, zip_uint64_t(most)) : -1;
    if (count < 0 || count > m_left) {
        m_file.reset();
        return -1;
    }
    m_left -= count;
    m_allowance -= count;
    return count;
}

Result<Package> Package::open(const QByteArray &bytes)
{
    Package package;
    package.m_bytes = bytes;
    Owned<zip_source_t, zip_source_free> source(
        zip_source_buffer_create(package.m_bytes.constData(), zip_uint64_t(bytes.size()), 0, nullptr));
    zip_t *archive =
        source && bytes.startsWith("PK") ? zip_open_from_source(source.get(), ZIP_RDONLY, nullptr) : nullptr;
    if (!archive)
        return diagnose(bytes);
    std::ignore = source.release(); // Now the archive's.
    package.m_archive.reset(archive, zip_discard);

    quint64 room = largestPackageMegabytes * 1024 * 1024;
    for (qint64 index = 0; index < zip_get_num_entries(archive, 0); ++index) {
        zip_stat_t entry;
        if (zip_stat_index(archive, index, 0, &entry) != 0)
            return damaged(Tr::tr("It is damaged: %1").arg(QString::fromUtf8(zip_strerror(archive))));
        if (entry.encryption_method != ZIP_EM_NONE)
            return encrypted();
        if (entry.size > room) {
            return fail(ErrorCode::BadInput,
                        Tr::tr("It is too large: the limit is %1 MB unpacked.").arg(largestPackageMegabytes),
                        Tr::tr("Split it, or take out its pictures."));
        }
        room -= entry.size;
        package.m_names.append(QString::fromUtf8(entry.name).replace(u'\\', u'/'));
        package.m_entries.insert(package.m_names.last().toLower(), {entry.index, qint64(entry.size)});
    }
    return package;
}

std::unique_ptr<PartStream> Package::stream(const QString &part) const
{
    const Entry entry = m_entries.value(part.toLower());
    return std::make_unique<PartStream>(
        contains(part) ? zip_fopen_index(m_archive.get(), entry.index, 0) : nullptr, entry.size);
}

std::optional<QByteArray> Package::read(const QString &part) const
{
    const qint64 size = sizeOf(part);
    QByteArray bytes(size + 1, Qt::Uninitialized);
    const std::unique_ptr<QIODevice> device = stream(part);
    if (device->read(bytes.data(), bytes.size()) != size || device->read(bytes.data() + size, 1) != 0)
        return {};
    bytes.chop(1);
    return bytes;
}

Result<QByteArray> pack(const QList<Part> &parts)
{
    constexpr zip_uint32_t usualCompression = 6; // libzip's own choice takes far longer, for little.
    const auto failure = [] {
        return fail(ErrorCode::Storage, Tr::tr("There is not enough memory to pack the file."));
    };
    const Owned<zip_source_t, zip_source_free> output(zip_source_buffer_create(nullptr, 0, 0, nullptr));
    Owned<zip_t, zip_discard> archive(output ? zip_open_from_source(output.get(), ZIP_TRUNCATE, nullptr)
                                             : nullptr);
    if (!archive)
        return failure();
    zip_source_keep(output.get());
    for (const Part &part : parts) {
        Owned<zip_source_t, zip_source_free> source(
            zip_source_buffer(archive.get(), part.bytes.constData(), zip_uint64_t(part.bytes.size()), 0));
        const qint64 index =
            source ? zip_file_add(archive.get(), qUtf8Printable(part.name), source.get(), ZIP_FL_ENC_UTF_8)
                   : -1;
        if (index < 0)
            return failure();
        std::ignore = source.release();
        zip_set_file_compression(archive.get(), index, part.isCompressed ? ZIP_CM_DEFLATE : ZIP_CM_STORE,
                                 part.isCompressed ? usualCompression : 0);
    }
    if (zip_close(archive.get()) != 0)
        return failure();
    std::ignore = archive.release();

    zip_stat_t packed;
    if (zip_source_stat(output.get(), &packed) != 0 || zip_source_open(output.get()) != 0)
        return failure();
    QByteArray bytes(qsizetype(packed.size), Qt::Uninitialized);
    if (zip_source_read(output.get(), bytes.data(), packed.size) != bytes.size())
        return failure();
    return bytes;
}

tl::unexpected<Error> damaged(const QString &message)
{
    return fail(ErrorCode::BadInput, message,
                Tr::tr("Open it in a word processor and save it again, or ask for another copy."));
}

} // namespace stet::docx
