#include "workspace/settings/advisorlibrary.h"

#include "base/resource.h"
#include "base/tr.h"
#include "files/filebytes.h"

#include <QDir>

namespace stet {

namespace {

/// Each is a name, a colon, and ids.
const Setting<QStringList> ownPanelsSetting{"review/namedPanels"};

QString nameOfPanel(const QString &line)
{
    return line.section(u':', 0, -2);
}

Result<Advisor> readAdvisorFile(const QString &path)
{
    constexpr qsizetype longestInstructions = 20'000;
    const QFileInfo info(path);
    return readTextFile(path)
        .and_then([&](const DiskFile &file) -> Result<Advisor> {
            if (file.content.text.size() > longestInstructions)
                return fail(ErrorCode::BadInput,
                            Tr::tr("It is longer than %L1 characters.").arg(longestInstructions));
            return parseAdvisor(advisorIdFor(info.completeBaseName()), file.content.text);
        })
        .map_error([&](Error error) {
            error.message = Tr::tr("The advisor file “%1” cannot be used. %2")
                                .arg(QDir::toNativeSeparators(path), error.message);
            return error;
        });
}

} // namespace

AdvisorLibrary::AdvisorLibrary(Settings &settings, QString folder)
    : m_settings(settings), m_folder(std::move(folder))
{
    reload();
}

void AdvisorLibrary::reload()
{
    m_advisors = builtinAdvisors();
    for (Advisor &advisor : m_advisors) {
        advisor.name = translatedData(advisor.name); // Not the summary, which may brief the model.
        advisor.badge = translatedData(advisor.badge);
    }
    m_files.clear();
    m_problems.clear();
    for (const QFileInfo &file : QDir(m_folder).entryInfoList({"*.md"}, QDir::Files, QDir::Name)) {
        const Result<Advisor> advisor = readAdvisorFile(file.filePath());
        if (!advisor) {
            m_problems.append(advisor.error());
        } else if (m_files.contains(advisor->id)) {
            m_problems.append({ErrorCode::BadInput,
                               tr("The advisor files “%1” and “%2” have the same id.")
                                   .arg(QFileInfo(m_files.value(advisor->id)).fileName(), file.fileName()),
                               tr("Rename one of them.")});
        } else {
            m_files.insert(advisor->id, file.filePath());
            const auto replaced = std::ranges::find(m_advisors, advisor->id, &Advisor::id);
            (replaced == m_advisors.end() ? m_advisors.emplaceBack() : *replaced) = *advisor;
        }
    }
    emit changed();
}

Result<QString> AdvisorLibrary::save(Advisor advisor)
{
    if (advisor.id.isEmpty())
        advisor.id = freeId(advisor.name);
    QDir().mkpath(m_folder);
    return exportFile(advisor, m_files.value(advisor.id, QDir(m_folder).filePath(advisor.id + ".md")))
        .map([&] {
            reload();
            return advisor.id;
        });
}

Result<void> AdvisorLibrary::remove(const QString &id)
{
    if (QFile file(m_files.value(id)); !file.remove())
        return fail(ErrorCode::Storage,
                    tr("“%1” could not be deleted: %2.")
                        .arg(QDir::toNativeSeparators(file.fileName()), file.errorString()));
    reload();
    return {};
}

Result<QString> AdvisorLibrary::importFile(const QString &path)
{
    return readAdvisorFile(path).and_then([this](Advisor advisor) {
        advisor.id = freeId(advisor.id);
        return save(std::move(advisor));
    });
}

Result<void> AdvisorLibrary::exportFile(const Advisor &advisor, const QString &path)
{
    const QString file = writeAdvisor(advisor);
    return parseAdvisor(advisor.id, file).and_then([&](const Advisor &) {
        return writeFileSafely(path, file.toUtf8());
    });
}

QMap<QString, QStringList> AdvisorLibrary::panels() const
{
    QMap<QString, QStringList> named;
    for (const QString &line : resourceLines("advisors/panels.txt") + m_settings.get(ownPanelsSetting))
        named.insert(nameOfPanel(line), line.section(u':', -1).split(u' ', Qt::SkipEmptyParts));
    return named;
}

Result<Advisors> AdvisorLibrary::findPanel(const QString &name) const
{
    const QMap<QString, QStringList> named = panels();
    for (const auto [known, ids] : named.asKeyValueRange()) {
        if (known.compare(name, Qt::CaseInsensitive) == 0)
            return choosePanel(m_advisors, ids);
    }
    return fail(ErrorCode::BadInput, tr("There is no panel called “%1”.").arg(name),
                tr("Choose from: %1.").arg(named.keys().join(u", ")));
}

bool AdvisorLibrary::isOwnPanel(const QString &name) const
{
    return std::ranges::count(m_settings.get(ownPanelsSetting), name, nameOfPanel) > 0;
}

void AdvisorLibrary::savePanel(const QString &name, const QStringList &ids)
{
    QStringList lines = m_settings.get(ownPanelsSetting);
    lines.removeIf([&](const QString &line) { return nameOfPanel(line) == name.simplified(); });
    if (!ids.isEmpty())
        lines.append(name.simplified() + ": " + ids.join(u' '));
    m_settings.set(ownPanelsSetting, lines);
    emit changed();
}

QString AdvisorLibrary::freeId(const QString &name) const
{
    const QString stem = advisorIdFor(name);
    QString id = stem;
    for (int n = 2; findAdvisor(m_advisors, id) || QDir(m_folder).exists(id + ".md"); ++n)
        id = stem.left(36) + u'_' + QString::number(n);
    return id;
}

} // namespace stet
