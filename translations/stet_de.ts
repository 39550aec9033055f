<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>ActivityWindow</name>
    <message>
        <source>Activity</source>
        <translatorcomment>This whole catalogue is model-translated. No person has checked it.</translatorcomment>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Timeline of the run</source>
        <translation>Zeitleiste des Laufs</translation>
    </message>
    <message>
        <source>Details of the call</source>
        <translation>Details des Aufrufs</translation>
    </message>
    <message>
        <source>Select a call to see what it sent.</source>
        <translation>Wählen Sie einen Aufruf, um zu sehen, was er gesendet hat.</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Nach Tag</translation>
    </message>
    <message>
        <source>Totals by day</source>
        <translation>Summen nach Tag</translation>
    </message>
    <message>
        <source>&amp;Keep the text of prompts and replies</source>
        <translation>&amp;Text von Prompts und Antworten aufbewahren</translation>
    </message>
    <message>
        <source>Turning this off deletes the text that was kept.</source>
        <translation>Beim Ausschalten wird der aufbewahrte Text gelöscht.</translation>
    </message>
    <message>
        <source>Export &amp;Run…</source>
        <translation>&amp;Lauf exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;All…</source>
        <translation>&amp;Alle exportieren…</translation>
    </message>
</context>
<context>
    <name>AdvisorDialog</name>
    <message>
        <source>Advisors</source>
        <translation>Berater</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Badge</source>
        <translation>&amp;Kürzel</translation>
    </message>
    <message>
        <source>Initial or emoji</source>
        <translation>Initiale oder Emoji</translation>
    </message>
    <message>
        <source>Co&amp;lour…</source>
        <translation>&amp;Farbe…</translation>
    </message>
    <message>
        <source>Underline</source>
        <translation>Unterstreichung</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Durchgezogen</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>Gestrichelt</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>Gepunktet</translation>
    </message>
    <message>
        <source>Dash and dot</source>
        <translation>Strichpunkt</translation>
    </message>
    <message>
        <source>Thick</source>
        <translation>Dick</translation>
    </message>
    <message>
        <source>Long dashes</source>
        <translation>Lange Striche</translation>
    </message>
    <message>
        <source>Su&amp;mmary</source>
        <translation>Kurz&amp;text</translation>
    </message>
    <message>
        <source>One line, for menus</source>
        <translation>Eine Zeile, für Menüs</translation>
    </message>
    <message>
        <source>&amp;Instructions</source>
        <translation>&amp;Anweisungen</translation>
    </message>
    <message>
        <source>Brief it as you would a colleague: what it looks for, what it leaves alone, and how it speaks.</source>
        <translation>Weisen Sie ihn ein wie einen Kollegen: worauf er achtet, was er in Ruhe lässt und wie er spricht.</translation>
    </message>
    <message>
        <source>Ne&amp;w</source>
        <translation>Ne&amp;u</translation>
    </message>
    <message>
        <source>Co&amp;py</source>
        <translation>Ko&amp;pieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Imp&amp;ort…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Reports &amp;everything that it finds, not only what matters most</source>
        <translation>Meldet &amp;alles, was er findet, nicht nur das Wichtigste</translation>
    </message>
</context>
<context>
    <name>ChecksDialog</name>
    <message>
        <source>Checks and Word Lists</source>
        <translation>Prüfungen und Wortlisten</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>These checks run on this computer, when you review without a model or a model fails.</source>
        <translation>Diese Prüfungen laufen auf diesem Computer, wenn Sie ohne Modell lektorieren oder ein Modell ausfällt.</translation>
    </message>
    <message>
        <source>&amp;Words</source>
        <translation>&amp;Wörter</translation>
    </message>
    <message>
        <source>Spelling accepts these words, with or without a capital. Names that a manuscript uses three times are learned without being listed.</source>
        <translation>Die Rechtschreibprüfung akzeptiert diese Wörter, groß- oder kleingeschrieben. Namen, die dreimal im Manuskript stehen, lernt sie auch ohne Eintrag.</translation>
    </message>
    <message>
        <source>&amp;My words, in every document</source>
        <translation>&amp;Meine Wörter, in jedem Dokument</translation>
    </message>
    <message>
        <source>In this &amp;document only</source>
        <translation>Nur in diesem &amp;Dokument</translation>
    </message>
    <message>
        <source>One word to a line</source>
        <translation>Ein Wort pro Zeile</translation>
    </message>
    <message>
        <source>&amp;Import My Words…</source>
        <translation>Meine Wörter &amp;importieren…</translation>
    </message>
    <message>
        <source>From a text file, or a personal dictionary of Word or LibreOffice.</source>
        <translation>Aus einer Textdatei oder einem Benutzerwörterbuch von Word oder LibreOffice.</translation>
    </message>
</context>
<context>
    <name>CompareDialog</name>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>Academic</source>
        <translation>Akademiker</translation>
    </message>
    <message>
        <source>Argument, evidence and precision in scholarly prose</source>
        <translation>Argument, Belege und Genauigkeit in wissenschaftlicher Prosa</translation>
    </message>
    <message>
        <source>Creative Writer</source>
        <translation>Schriftsteller</translation>
    </message>
    <message>
        <source>Image, voice, subtext and the life of a scene</source>
        <translation>Bild, Stimme, Subtext und das Leben einer Szene</translation>
    </message>
    <message>
        <source>First Reader</source>
        <translation>Erstleser</translation>
    </message>
    <message>
        <source>Where an ordinary reader is lost, bored or unconvinced</source>
        <translation>Wo ein gewöhnlicher Leser verwirrt, gelangweilt oder nicht überzeugt ist</translation>
    </message>
    <message>
        <source>General Editor</source>
        <translation>Lektor</translation>
    </message>
    <message>
        <source>Clarity, order and emphasis in any kind of writing</source>
        <translation>Klarheit, Ordnung und Gewichtung in Texten jeder Art</translation>
    </message>
    <message>
        <source>Line Editor</source>
        <translation>Stillektor</translation>
    </message>
    <message>
        <source>Rhythm, economy and the exact word, sentence by sentence</source>
        <translation>Rhythmus, Knappheit und das treffende Wort, Satz für Satz</translation>
    </message>
    <message>
        <source>Fiction</source>
        <translation>Belletristik</translation>
    </message>
    <message>
        <source>Essay</source>
        <translation>Essay</translation>
    </message>
    <message>
        <source>Technical</source>
        <translation>Technik</translation>
    </message>
    <message>
        <source>Screenplay</source>
        <translation>Drehbuch</translation>
    </message>
    <message>
        <source>Proofreader</source>
        <translation>Korrektor</translation>
    </message>
    <message>
        <source>Errors of spelling, grammar and punctuation, never taste</source>
        <translation>Fehler in Rechtschreibung, Grammatik und Zeichensetzung, nie Geschmacksfragen</translation>
    </message>
    <message>
        <source>Script Editor</source>
        <translation>Dramaturg</translation>
    </message>
    <message>
        <source>Scenes and dialogue that will play on stage or screen</source>
        <translation>Szenen und Dialoge, die auf Bühne oder Leinwand wirken</translation>
    </message>
    <message>
        <source>Skeptic</source>
        <translation>Skeptiker</translation>
    </message>
    <message>
        <source>Doubts the claims, the logic and the motives</source>
        <translation>Zweifelt an Behauptungen, Logik und Motiven</translation>
    </message>
    <message>
        <source>Technical Writer</source>
        <translation>Fachredakteur</translation>
    </message>
    <message>
        <source>Instructions and explanations that cannot be misread</source>
        <translation>Anleitungen und Erklärungen, die niemand missverstehen kann</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>C</source>
        <translation>Sc</translation>
    </message>
    <message>
        <source>F</source>
        <translation>E</translation>
    </message>
    <message>
        <source>G</source>
        <translation>L</translation>
    </message>
    <message>
        <source>L</source>
        <translation>St</translation>
    </message>
    <message>
        <source>P</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Sc</source>
        <translation>D</translation>
    </message>
    <message>
        <source>S</source>
        <translation>Sk</translation>
    </message>
    <message>
        <source>T</source>
        <translation>F</translation>
    </message>
    <message>
        <source>The verb must agree with its subject.</source>
        <translation>Das Verb muss zu seinem Subjekt passen.</translation>
    </message>
    <message>
        <source>“%1” does not agree in number with its noun.</source>
        <translation>„%1“ passt im Numerus nicht zu seinem Substantiv.</translation>
    </message>
    <message>
        <source>“One of” picks from several, so the noun is plural.</source>
        <translation>„One of“ wählt aus mehreren; das Substantiv steht also im Plural.</translation>
    </message>
    <message>
        <source>After a helping verb or “to”, the verb takes its plain form.</source>
        <translation>Nach einem Hilfsverb oder „to“ steht das Verb in der Grundform.</translation>
    </message>
    <message>
        <source>After “have”, the verb takes its participle.</source>
        <translation>Nach „have“ steht das Partizip.</translation>
    </message>
    <message>
        <source>The word is a comparative or superlative already.</source>
        <translation>Das Wort ist schon ein Komparativ oder Superlativ.</translation>
    </message>
    <message>
        <source>Two of these small words stand where one is needed. One is probably left from an earlier draft.</source>
        <translation>Hier stehen zwei kleine Wörter, wo eines genügt. Eines stammt wohl aus einer früheren Fassung.</translation>
    </message>
    <message>
        <source>After a preposition the pronoun is “me”.</source>
        <translation>Nach einer Präposition lautet das Pronomen „me“.</translation>
    </message>
    <message>
        <source>This noun is not counted, so it has no plural.</source>
        <translation>Dieses Substantiv ist nicht zählbar und hat keinen Plural.</translation>
    </message>
    <message>
        <source>English joins this word to the next with another preposition.</source>
        <translation>Im Englischen folgt auf dieses Wort eine andere Präposition.</translation>
    </message>
    <message>
        <source>“%1” comments on the whole sentence, so a comma sets it off.</source>
        <translation>„%1“ bezieht sich auf den ganzen Satz und wird daher mit Komma abgetrennt.</translation>
    </message>
    <message>
        <source>A comma cannot join two sentences. Before “however” or “therefore” they need a semicolon.</source>
        <translation>Ein Komma kann im Englischen keine zwei Sätze verbinden. Vor „however“ oder „therefore“ steht ein Semikolon.</translation>
    </message>
    <message>
        <source>An aside that opens with a comma closes with one.</source>
        <translation>Ein Einschub, der mit einem Komma beginnt, endet auch mit einem.</translation>
    </message>
    <message>
        <source>Commas set off the year from the day.</source>
        <translation>Kommas trennen das Jahr vom Tag ab.</translation>
    </message>
    <message>
        <source>“Such as” leads straight into its examples, with no mark after it.</source>
        <translation>Auf „such as“ folgen die Beispiele direkt, ohne Satzzeichen.</translation>
    </message>
    <message>
        <source>The verb is “have”. Said quickly it sounds like “of”, which cannot follow a helping verb.</source>
        <translation>Das Verb ist „have“. Schnell gesprochen klingt es wie „of“, das auf kein Hilfsverb folgen kann.</translation>
    </message>
    <message>
        <source>“It’s” is short for “it is” or “it has”. “Its” shows belonging, as “his” does.</source>
        <translation>„It’s“ steht für „it is“ oder „it has“. „Its“ zeigt Besitz an, wie „his“.</translation>
    </message>
    <message>
        <source>“You’re” is short for “you are”. “Your” shows belonging.</source>
        <translation>„You’re“ steht für „you are“. „Your“ zeigt Besitz an.</translation>
    </message>
    <message>
        <source>“There” points or introduces, “their” shows belonging, and “they’re” is “they are”.</source>
        <translation>„There“ verweist oder leitet ein, „their“ zeigt Besitz an, und „they’re“ steht für „they are“.</translation>
    </message>
    <message>
        <source>“Who’s” is short for “who is”. “Whose” shows belonging.</source>
        <translation>„Who’s“ steht für „who is“. „Whose“ zeigt Besitz an.</translation>
    </message>
    <message>
        <source>“Than” compares. “Then” tells when.</source>
        <translation>„Than“ vergleicht. „Then“ sagt, wann.</translation>
    </message>
    <message>
        <source>“Too” means “more than enough” or “also”. “To” leads to a place or a verb.</source>
        <translation>„Too“ heißt „zu sehr“ oder „auch“. „To“ führt zu einem Ort oder einem Verb.</translation>
    </message>
    <message>
        <source>“Lose” is the verb. “Loose” means “not tight”.</source>
        <translation>„Lose“ ist das Verb. „Loose“ heißt locker.</translation>
    </message>
    <message>
        <source>“Affect” is the verb, to influence. “Effect” is the noun, the result.</source>
        <translation>„Affect“ ist das Verb: beeinflussen. „Effect“ ist das Substantiv: die Wirkung.</translation>
    </message>
    <message>
        <source>“Accept” means to take. “Except” means to leave out.</source>
        <translation>„Accept“ heißt annehmen, „except“ ausnehmen.</translation>
    </message>
    <message>
        <source>“Advise” is the verb and “advice” the noun.</source>
        <translation>„Advise“ ist das Verb, „advice“ das Substantiv.</translation>
    </message>
    <message>
        <source>“Breathe” is the verb and “breath” the noun.</source>
        <translation>„Breathe“ ist das Verb, „breath“ das Substantiv.</translation>
    </message>
    <message>
        <source>“Past” is a place or a time. “Passed” is what someone did.</source>
        <translation>„Past“ ist ein Ort oder eine Zeit. „Passed“ ist, was jemand getan hat.</translation>
    </message>
    <message>
        <source>The past tense of “lead” is “led”.</source>
        <translation>Die Vergangenheit von „lead“ ist „led“.</translation>
    </message>
    <message>
        <source>“Choose” is the present tense and “chose” the past.</source>
        <translation>„Choose“ ist die Gegenwart, „chose“ die Vergangenheit.</translation>
    </message>
    <message>
        <source>“Quiet” means silent. “Quite” means fairly or wholly.</source>
        <translation>„Quiet“ heißt still. „Quite“ heißt ziemlich oder ganz.</translation>
    </message>
    <message>
        <source>“Whether” weighs choices. “Weather” falls from the sky.</source>
        <translation>„Whether“ wägt ab. „Weather“ kommt vom Himmel.</translation>
    </message>
    <message>
        <source>“Were” is the verb, “where” the place, and “we’re” is “we are”.</source>
        <translation>„Were“ ist das Verb, „where“ der Ort, und „we’re“ steht für „we are“.</translation>
    </message>
    <message>
        <source>“Principle” is a rule. “Principal” means chief.</source>
        <translation>„Principle“ ist ein Grundsatz. „Principal“ heißt hauptsächlich.</translation>
    </message>
    <message>
        <source>“Lets” means allows. “Let’s” is “let us”.</source>
        <translation>„Lets“ heißt erlaubt. „Let’s“ steht für „let us“.</translation>
    </message>
    <message>
        <source>This is the noun or adjective. As a verb it is two words.</source>
        <translation>So schreibt man das Substantiv oder Adjektiv. Als Verb sind es zwei Wörter.</translation>
    </message>
    <message>
        <source>“Everyday” means ordinary. For “each day”, write two words.</source>
        <translation>„Everyday“ heißt alltäglich. Für „jeden Tag“ schreibt man zwei Wörter.</translation>
    </message>
    <message>
        <source>The phrase needs its “d”, which speech swallows.</source>
        <translation>Die Wendung braucht ihr „d“, das beim Sprechen verschluckt wird.</translation>
    </message>
    <message>
        <source>This is written as one word.</source>
        <translation>Das wird zusammengeschrieben.</translation>
    </message>
    <message>
        <source>This is written as two words.</source>
        <translation>Das wird getrennt geschrieben.</translation>
    </message>
    <message>
        <source>The contraction needs its apostrophe.</source>
        <translation>Die Kurzform braucht ihren Apostroph.</translation>
    </message>
    <message>
        <source>“%1” is a mishearing of a set phrase.</source>
        <translation>„%1“ ist eine falsch gehörte feste Wendung.</translation>
    </message>
    <message>
        <source>“%1” puts the claim at arm’s length. Is it yours? Then make it, or say whose it is.</source>
        <translation>„%1“ hält die Behauptung auf Abstand. Ist es Ihre? Dann stellen Sie sie auf, oder sagen Sie, wessen sie ist.</translation>
    </message>
    <message>
        <source>An age that describes or names someone is one word, joined by hyphens.</source>
        <translation>Eine Altersangabe, die jemanden beschreibt oder bezeichnet, wird mit Bindestrichen geschrieben.</translation>
    </message>
    <message>
        <source>A number and its unit, standing before a noun, are joined by a hyphen.</source>
        <translation>Zahl und Einheit werden vor einem Substantiv mit Bindestrich verbunden.</translation>
    </message>
    <message>
        <source>The numbers from twenty-one to ninety-nine take a hyphen.</source>
        <translation>Die Zahlen von „twenty-one“ bis „ninety-nine“ haben einen Bindestrich.</translation>
    </message>
    <message>
        <source>These words act as one adjective before their noun, and the hyphen shows it.</source>
        <translation>Diese Wörter bilden vor ihrem Substantiv ein einziges Adjektiv, und der Bindestrich zeigt das.</translation>
    </message>
    <message>
        <source>This compound is written with a hyphen.</source>
        <translation>Diese Zusammensetzung wird mit Bindestrich geschrieben.</translation>
    </message>
    <message>
        <source>This is a prefix, not a word, so it is joined to what follows.</source>
        <translation>Das ist eine Vorsilbe und kein Wort; sie wird mit dem Folgenden verbunden.</translation>
    </message>
    <message>
        <source>Piled up, “%1” slows the reader and weakens the word it was meant to lift.</source>
        <translation>So gehäuft bremst „%1“ beim Lesen und schwächt das Wort, das es stärken sollte.</translation>
    </message>
    <message>
        <source>“%1” grades what has no degrees. The bare word is the stronger.</source>
        <translation>„%1“ steigert, was sich nicht steigern lässt. Das bloße Wort ist stärker.</translation>
    </message>
    <message>
        <source>“%1” explains the line just spoken. If the words carry the feeling, “said” is enough.</source>
        <translation>„%1“ erklärt das eben Gesagte. Wenn die Worte das Gefühl tragen, genügt „said“.</translation>
    </message>
    <message>
        <source>“%1” gives what the verb has given already.</source>
        <translation>„%1“ sagt, was das Verb schon gesagt hat.</translation>
    </message>
    <message>
        <source>“%1”: does everyone? A reader who can think of one exception stops trusting the rest.</source>
        <translation>„%1“: wirklich alle? Wem eine Ausnahme einfällt, der traut auch dem Rest nicht mehr.</translation>
    </message>
    <message>
        <source>“%1” asserts what it ought to show. If it is so plain, the evidence will be short.</source>
        <translation>„%1“ behauptet, was zu zeigen wäre. Wenn es so klar ist, ist der Beleg kurz.</translation>
    </message>
    <message>
        <source>“%1”: which, and where? Name the source, so that the reader can weigh it.</source>
        <translation>„%1“: welche, und wo? Nennen Sie die Quelle, damit man sie prüfen kann.</translation>
    </message>
    <message>
        <source>“%1” only clears the throat. The sentence starts better without it.</source>
        <translation>„%1“ ist nur ein Räuspern. Der Satz beginnt besser ohne.</translation>
    </message>
    <message>
        <source>Continuity Editor</source>
        <translation>Anschlussprüfer</translation>
    </message>
    <message>
        <source>Co</source>
        <translation>An</translation>
    </message>
    <message>
        <source>What one page says and another denies, across the whole book</source>
        <translation>Was eine Seite sagt und eine andere bestreitet, im ganzen Buch</translation>
    </message>
    <message>
        <source>Developmental Editor</source>
        <translation>Entwicklungslektor</translation>
    </message>
    <message>
        <source>D</source>
        <translation>En</translation>
    </message>
    <message>
        <source>Scenes and chapters: goal, stakes, pace, point of view and payoff</source>
        <translation>Szenen und Kapitel: Ziel, Einsatz, Tempo, Perspektive und Auflösung</translation>
    </message>
</context>
<context>
    <name>DetailsDialog</name>
    <message>
        <source>Book Details</source>
        <translation>Buchangaben</translation>
    </message>
    <message>
        <source>These are kept with the book, and go on its title page when you export it.</source>
        <translation>Sie werden mit dem Buch aufbewahrt und kommen beim Export auf die Titelseite.</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>&amp;Short title</source>
        <translation>&amp;Kurztitel</translation>
    </message>
    <message>
        <source>A word or two, for the head of each page</source>
        <translation>Ein oder zwei Wörter, für die Kopfzeile</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>&amp;Autor</translation>
    </message>
    <message>
        <source>Your own name</source>
        <translation>Ihr eigener Name</translation>
    </message>
    <message>
        <source>&amp;Pen name</source>
        <translation>&amp;Pseudonym</translation>
    </message>
    <message>
        <source>If you publish under another</source>
        <translation>Falls Sie unter einem anderen veröffentlichen</translation>
    </message>
    <message>
        <source>Co&amp;ntact</source>
        <translation>Ko&amp;ntakt</translation>
    </message>
    <message>
        <source>Address, telephone and e-mail, each on its line</source>
        <translation>Anschrift, Telefon und E-Mail, je auf einer Zeile</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Co&amp;ver</source>
        <translation>Co&amp;ver</translation>
    </message>
    <message>
        <source>A picture, for the e-book</source>
        <translation>Ein Bild, für das E-Book</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>&amp;Identifier</source>
        <translation>Kenn&amp;ung</translation>
    </message>
    <message>
        <source>The e-book’s ISBN, if it has one</source>
        <translation>Die ISBN des E-Books, falls es eine hat</translation>
    </message>
</context>
<context>
    <name>DownloadPanel</name>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Herunterladen</translation>
    </message>
    <message>
        <source>&amp;Cancel Download</source>
        <translation>Download abbre&amp;chen</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Download</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>&amp;Inhalt</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>Der Text</translation>
    </message>
    <message>
        <source>The text with the review</source>
        <translation>Der Text mit dem Lektorat</translation>
    </message>
    <message>
        <source>The review alone</source>
        <translation>Nur das Lektorat</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>&amp;Papier</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>To sign your own comments and replies</source>
        <translation>Zum Zeichnen Ihrer Kommentare und Antworten</translation>
    </message>
    <message>
        <source>For an &amp;agent</source>
        <translation>Für eine &amp;Agentur</translation>
    </message>
    <message>
        <source>For an &amp;editor</source>
        <translation>Fürs &amp;Lektorat</translation>
    </message>
    <message>
        <source>E-&amp;book</source>
        <translation>E-&amp;Book</translation>
    </message>
    <message>
        <source>To &amp;read on paper</source>
        <translation>Zum Lesen auf &amp;Papier</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>La&amp;yout</translation>
    </message>
    <message>
        <source>Novel</source>
        <translation>Roman</translation>
    </message>
    <message>
        <source>Short story</source>
        <translation>Erzählung</translation>
    </message>
    <message>
        <source>&amp;Typeface</source>
        <translation>&amp;Schrift</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Times</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>Courier</translation>
    </message>
    <message>
        <source>&amp;Your name</source>
        <translation>&amp;Ihr Name</translation>
    </message>
    <message>
        <source>C&amp;hapters</source>
        <translation>&amp;Kapitel</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>The first three</source>
        <translation>Die ersten drei</translation>
    </message>
    <message>
        <source>Those that I tick</source>
        <translation>Die ich ankreuze</translation>
    </message>
    <message>
        <source>Chapters to export</source>
        <translation>Zu exportierende Kapitel</translation>
    </message>
    <message>
        <source>Book &amp;Details…</source>
        <translation>Buchan&amp;gaben…</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß-/Kleinschreibung beachten</translation>
    </message>
    <message>
        <source>Aa</source>
        <translation>Aa</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Ganze Wörter</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Regulärer Ausdruck</translation>
    </message>
    <message>
        <source>.*</source>
        <translation>.*</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Alle ersetzen</translation>
    </message>
</context>
<context>
    <name>GoalDialog</name>
    <message>
        <source>Word Goal</source>
        <translation>Schreibziel</translation>
    </message>
    <message>
        <source>&amp;Goal for this document</source>
        <translation>&amp;Ziel für dieses Dokument</translation>
    </message>
    <message>
        <source> words</source>
        <translation> Wörter</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
</context>
<context>
    <name>HistoryPanel</name>
    <message>
        <source>Name the text as it is now</source>
        <translation>Aktuellen Stand benennen</translation>
    </message>
    <message>
        <source>Name for this version</source>
        <translation>Name für diese Version</translation>
    </message>
    <message>
        <source>Keep Version</source>
        <translation>Festhalten</translation>
    </message>
    <message>
        <source>Stet also keeps versions as you write. Choose one to see what has changed since, or to restore it.</source>
        <translation>Stet hält auch beim Schreiben Versionen fest. Wählen Sie eine, um die Änderungen seither zu sehen oder sie wiederherzustellen.</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
</context>
<context>
    <name>KeyField</name>
    <message>
        <source>API &amp;key</source>
        <translation>API-&amp;Schlüssel</translation>
    </message>
    <message>
        <source>&amp;Test and Save</source>
        <translation>&amp;Testen und speichern</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Send the key to this address &amp;unencrypted</source>
        <translation>Schlüssel &amp;unverschlüsselt an diese Adresse senden</translation>
    </message>
    <message>
        <source>&amp;Workspace</source>
        <translation>&amp;Workspace</translation>
    </message>
    <message>
        <source>Its ID, only if the key is not tied to one</source>
        <translation>Seine ID, nur wenn der Schlüssel an keinen gebunden ist</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Page of the manual</source>
        <translation>Seite des Handbuchs</translation>
    </message>
</context>
<context>
    <name>ModelDialog</name>
    <message>
        <source>Choose a Model</source>
        <translation>Modell wählen</translation>
    </message>
    <message>
        <source>Where the model runs</source>
        <translation>Wo das Modell läuft</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Adresse</translation>
    </message>
    <message>
        <source>&amp;Look Again</source>
        <translation>&amp;Erneut suchen</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Sein Name</translation>
    </message>
    <message>
        <source>T&amp;ry It</source>
        <translation>Aus&amp;probieren</translation>
    </message>
    <message>
        <source>&amp;Offline mode: nothing leaves this computer</source>
        <translation>&amp;Offlinemodus: Nichts verlässt diesen Computer</translation>
    </message>
    <message>
        <source>Ad&amp;vanced</source>
        <translation>Er&amp;weitert</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation>&amp;Schrift</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Column &amp;width</source>
        <translation>Spalten&amp;breite</translation>
    </message>
    <message>
        <source> characters</source>
        <translation> Zeichen</translation>
    </message>
    <message>
        <source>Save &amp;automatically</source>
        <translation>&amp;Automatisch speichern</translation>
    </message>
    <message>
        <source>Kinds of preference</source>
        <translation>Arten von Einstellungen</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Interview</source>
        <translation>Interview</translation>
    </message>
    <message>
        <source>Most &amp;questions</source>
        <translation>&amp;Fragen höchstens</translation>
    </message>
    <message>
        <source>&amp;Keep each prompt within a budget</source>
        <translation>&amp;Jeden Prompt auf ein Budget begrenzen</translation>
    </message>
    <message>
        <source>&amp;Budget</source>
        <translation>Budg&amp;et</translation>
    </message>
    <message>
        <source> tokens</source>
        <translation> Tokens</translation>
    </message>
    <message>
        <source>&amp;Turns sent whole</source>
        <translation>&amp;Ungekürzte Beiträge</translation>
    </message>
    <message>
        <source>Older turns are sent as a summary. Your answers are always stored whole.</source>
        <translation>Ältere Beiträge werden als Zusammenfassung gesendet. Ihre Antworten werden immer vollständig gespeichert.</translation>
    </message>
    <message>
        <source>Rewrite</source>
        <translation>Umformulieren</translation>
    </message>
    <message>
        <source>&amp;Draft early</source>
        <translation>&amp;Vorab entwerfen</translation>
    </message>
    <message>
        <source>Except with Ollama</source>
        <translation>Außer mit Ollama</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Stet can draft while it is still estimating the risk. The result is the same and comes sooner, but a draft that is discarded is still paid for. It gains nothing at a server that takes one request at a time.</source>
        <translation>Stet kann schon entwerfen, während es noch das Risiko schätzt. Das Ergebnis ist dasselbe und kommt früher, aber auch ein verworfener Entwurf kostet. Bei einem Server, der nur eine Anfrage auf einmal annimmt, bringt es nichts.</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>&amp;Summaries</source>
        <translation>&amp;Zusammenfassungen</translation>
    </message>
    <message>
        <source>By the model, unless short or it fails</source>
        <translation>Vom Modell, außer bei Kürze oder Fehlern</translation>
    </message>
    <message>
        <source>Always by the model</source>
        <translation>Immer vom Modell</translation>
    </message>
    <message>
        <source>Key sentences, with no model</source>
        <translation>Kernsätze, ohne Modell</translation>
    </message>
    <message>
        <source>&amp;Prompt</source>
        <translation>&amp;Prompt</translation>
    </message>
    <message>
        <source>&amp;Restore Stet’s Prompt</source>
        <translation>Prompt von Stet &amp;wiederherstellen</translation>
    </message>
    <message>
        <source>When a conversation nears its budget, its older turns are sent as a summary.</source>
        <translation>Nähert sich ein Gespräch seinem Budget, werden die älteren Beiträge als Zusammenfassung gesendet.</translation>
    </message>
    <message>
        <source>Let models read &amp;private comments and front matter</source>
        <translation>Modelle dürfen &amp;private Kommentare und Kopfdaten lesen</translation>
    </message>
    <message>
        <source>Follows the model</source>
        <translation>Richtet sich nach dem Modell</translation>
    </message>
    <message>
        <source>Hide &amp;markup away from the caret</source>
        <translation>Auszeichnung abseits des Cursors aus&amp;blenden</translation>
    </message>
    <message>
        <source>&amp;Indent the first lines of paragraphs</source>
        <translation>Erste Zeile von Absätzen &amp;einrücken</translation>
    </message>
    <message>
        <source>&amp;Keep the line being typed in the middle</source>
        <translation>Aktuelle Zeile in der &amp;Mitte halten</translation>
    </message>
    <message>
        <source>Join dashes and dots, and curl a new text’s &amp;quotation marks</source>
        <translation>Striche und Punkte verbinden, in neuen Texten typografische &amp;Anführungszeichen</translation>
    </message>
</context>
<context>
    <name>PreviewDialog</name>
    <message>
        <source>What Will Be Sent</source>
        <translation>Was gesendet wird</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>The prompt</source>
        <translation>Der Prompt</translation>
    </message>
    <message>
        <source>Where notes overlap, one more request sends the same text with those notes. Nothing has been sent yet.</source>
        <translation>Wo sich Notizen überschneiden, sendet eine weitere Anfrage denselben Text mit diesen Notizen. Noch wurde nichts gesendet.</translation>
    </message>
</context>
<context>
    <name>StatisticsPanel</name>
    <message>
        <source>Statistics</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>This chapter</source>
        <translation>Dieses Kapitel</translation>
    </message>
    <message>
        <source>Whole text</source>
        <translation>Ganzer Text</translation>
    </message>
    <message>
        <source>Counts, readability and the rhythm of your sentences appear here once there is prose to measure.</source>
        <translation>Zahlen, Lesbarkeit und der Rhythmus Ihrer Sätze erscheinen hier, sobald es Prosa zu messen gibt.</translation>
    </message>
    <message>
        <source>Words of prose</source>
        <translation>Wörter Prosa</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Sätze</translation>
    </message>
    <message>
        <source>Paragraphs</source>
        <translation>Absätze</translation>
    </message>
    <message>
        <source>Per sentence</source>
        <translation>Pro Satz</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>Dialog</translation>
    </message>
    <message>
        <source>To read</source>
        <translation>Lesezeit</translation>
    </message>
    <message>
        <source>SENTENCE LENGTH</source>
        <translation>SATZLÄNGE</translation>
    </message>
    <message>
        <source>READABILITY</source>
        <translation>LESBARKEIT</translation>
    </message>
    <message>
        <source>MOST USED WORDS</source>
        <translation>HÄUFIGSTE WÖRTER</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>See note %1.</source>
        <translation>Siehe Anmerkung %1.</translation>
    </message>
</context>
<context>
    <name>stet::ActivityLog</name>
    <message>
        <source>There is no run “%1”.</source>
        <translation>Es gibt keinen Lauf „%1“.</translation>
    </message>
    <message>
        <source>“stet activity” lists them.</source>
        <translation>„stet activity“ listet sie auf.</translation>
    </message>
</context>
<context>
    <name>stet::ActivityMenu</name>
    <message>
        <source>&amp;Activity…</source>
        <translation>&amp;Aktivität…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+A</source>
        <translation>Ctrl+Alt+A</translation>
    </message>
    <message>
        <source>&amp;Forget This Document…</source>
        <translation>Dieses Dokument &amp;vergessen…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+F</source>
        <translation>Ctrl+Alt+Shift+F</translation>
    </message>
    <message>
        <source>Forget This Document</source>
        <translation>Dieses Dokument vergessen</translation>
    </message>
    <message>
        <source>Close “%1”, and delete all that Stet holds on it?

Its notes, your decisions, its history and the record of its reviews will be gone for good. The file itself is not touched.</source>
        <translation>„%1“ schließen und alles löschen, was Stet dazu gespeichert hat?

Die Notizen, Ihre Entscheidungen, der Verlauf und das Protokoll der Lektorate gehen endgültig verloren. Die Datei selbst bleibt unberührt.</translation>
    </message>
    <message>
        <source>Close and Forget</source>
        <translation>Schließen und vergessen</translation>
    </message>
</context>
<context>
    <name>stet::ActivityWindow</name>
    <message>
        <source>Every call to a model will be listed here, with its time and its cost.</source>
        <translation>Hier erscheint jeder Aufruf eines Modells, mit Dauer und Kosten.</translation>
    </message>
    <message>
        <source>Prompt:</source>
        <translation>Prompt:</translation>
    </message>
    <message>
        <source>Reply:</source>
        <translation>Antwort:</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Nach %1 exportiert.</translation>
    </message>
</context>
<context>
    <name>stet::AdvisorDialog</name>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>An advisor needs a name and instructions before it can be saved.</source>
        <translation>Ein Berater braucht einen Namen und Anweisungen, bevor er gespeichert werden kann.</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>Your instructions for “%1” will be lost. Its notes stay.</source>
        <translation>Ihre Anweisungen für „%1“ gehen verloren. Die Notizen bleiben.</translation>
    </message>
    <message>
        <source>Export Advisor</source>
        <translation>Berater exportieren</translation>
    </message>
    <message>
        <source>Import Advisor</source>
        <translation>Berater importieren</translation>
    </message>
    <message>
        <source>Advisors (*.md)</source>
        <translation>Berater (*.md)</translation>
    </message>
</context>
<context>
    <name>stet::AdvisorLibrary</name>
    <message>
        <source>The advisor files “%1” and “%2” have the same id.</source>
        <translation>Die Beraterdateien „%1“ und „%2“ haben dieselbe ID.</translation>
    </message>
    <message>
        <source>Rename one of them.</source>
        <translation>Benennen Sie eine davon um.</translation>
    </message>
    <message>
        <source>“%1” could not be deleted: %2.</source>
        <translation>„%1“ konnte nicht gelöscht werden: %2.</translation>
    </message>
    <message>
        <source>There is no panel called “%1”.</source>
        <translation>Es gibt keine Runde namens „%1“.</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
</context>
<context>
    <name>stet::AskPanel</name>
    <message>
        <source>Conversations</source>
        <translation>Gespräche</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>New conversation</source>
        <translation>Neues Gespräch</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Ask about your manuscript…</source>
        <translation>Fragen Sie zu Ihrem Manuskript…</translation>
    </message>
    <message>
        <source>The Ask panel has a reply.</source>
        <translation>Im Bereich „Frage“ gibt es eine Antwort.</translation>
    </message>
    <message>
        <source>No earlier conversations</source>
        <translation>Keine früheren Gespräche</translation>
    </message>
    <message>
        <source>Run Tools One at a Time</source>
        <translation>Werkzeuge nacheinander ausführen</translation>
    </message>
    <message>
        <source>Delete This Conversation</source>
        <translation>Dieses Gespräch löschen</translation>
    </message>
    <message>
        <source>What happens in this scene?</source>
        <translation>Was geschieht in dieser Szene?</translation>
    </message>
    <message>
        <source>What happens in this chapter?</source>
        <translation>Was geschieht in diesem Kapitel?</translation>
    </message>
    <message>
        <source>Where does the story drag?</source>
        <translation>Wo hat die Geschichte Längen?</translation>
    </message>
    <message>
        <source>What does %1 want?</source>
        <translation>Was will %1?</translation>
    </message>
    <message>
        <source>Reading the question</source>
        <translation>Frage wird gelesen</translation>
    </message>
    <message>
        <source>You have changed these words since.</source>
        <translation>Sie haben diese Wörter inzwischen geändert.</translation>
    </message>
    <message>
        <source>Ask</source>
        <comment>verb</comment>
        <translation>Fragen</translation>
    </message>
</context>
<context>
    <name>stet::Banners</name>
    <message>
        <source>Close this message</source>
        <translation>Diese Meldung schließen</translation>
    </message>
</context>
<context>
    <name>stet::Binder</name>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>New Chapter</source>
        <translation>Neues Kapitel</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Set Status</source>
        <translation>Status setzen</translation>
    </message>
    <message>
        <source>Set Synopsis</source>
        <translation>Inhaltsangabe setzen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Add to Book</source>
        <translation>Ins Buch aufnehmen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wieder öffnen</translation>
    </message>
</context>
<context>
    <name>stet::BinderMenu</name>
    <message>
        <source>One &amp;Chapter at a Time</source>
        <translation>Nur ein &amp;Kapitel zeigen</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>&amp;Add Chapter or Scene</source>
        <translation>Kapitel oder Szene &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+N</source>
        <translation>Ctrl+Alt+Shift+N</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Umbe&amp;nennen</translation>
    </message>
    <message>
        <source>Shift+F2</source>
        <translation>Shift+F2</translation>
    </message>
    <message>
        <source>S&amp;ynopsis…</source>
        <translation>Inhalts&amp;angabe…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+Y</source>
        <translation>Ctrl+Alt+Shift+Y</translation>
    </message>
    <message>
        <source>Mark as Draft, Revised or &amp;Done</source>
        <translation>Als Entwurf, überarbeitet oder &amp;fertig markieren</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>Only a row with a text of its own has a status.</source>
        <translation>Nur eine Zeile mit eigenem Text hat einen Status.</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+Up</source>
        <translation>Ctrl+Alt+Shift+Up</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+Down</source>
        <translation>Ctrl+Alt+Shift+Down</translation>
    </message>
    <message>
        <source>Move &amp;In</source>
        <translation>&amp;Einrücken</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+Right</source>
        <translation>Ctrl+Alt+Shift+Right</translation>
    </message>
    <message>
        <source>Move &amp;Out</source>
        <translation>Aus&amp;rücken</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+Left</source>
        <translation>Ctrl+Alt+Shift+Left</translation>
    </message>
    <message>
        <source>It can go no further that way.</source>
        <translation>In diese Richtung geht es nicht weiter.</translation>
    </message>
    <message>
        <source>&amp;Split at the Caret</source>
        <translation>Am Cursor &amp;teilen</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+S</source>
        <translation>Ctrl+Alt+Shift+S</translation>
    </message>
    <message>
        <source>A chapter begins here already.</source>
        <translation>Hier beginnt bereits ein Kapitel.</translation>
    </message>
    <message>
        <source>&amp;Merge with the One Before</source>
        <translation>Mit dem vorigen &amp;zusammenführen</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+M</source>
        <translation>Ctrl+Alt+Shift+M</translation>
    </message>
    <message>
        <source>There is no text before it to merge with.</source>
        <translation>Davor steht kein Text zum Zusammenführen.</translation>
    </message>
    <message>
        <source>&amp;Leave Out of the Book</source>
        <translation>Aus dem Buch aus&amp;lassen</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+X</source>
        <translation>Ctrl+Alt+Shift+X</translation>
    </message>
    <message>
        <source>Only a whole file can be left out, and not the last.</source>
        <translation>Nur eine ganze Datei lässt sich auslassen, und nicht die letzte.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+Backspace</source>
        <translation>Ctrl+Alt+Shift+Backspace</translation>
    </message>
    <message>
        <source>A book keeps its last file.</source>
        <translation>Ein Buch behält seine letzte Datei.</translation>
    </message>
    <message>
        <source>Removed. You can restore it from the list below the outline.</source>
        <translation>Entfernt. Sie können es aus der Liste unter der Gliederung wiederherstellen.</translation>
    </message>
    <message>
        <source>Put the caret in a chapter or a scene first.</source>
        <translation>Setzen Sie den Cursor zuerst in ein Kapitel oder eine Szene.</translation>
    </message>
    <message>
        <source>A scene is known by its first words. It can have a synopsis.</source>
        <translation>Eine Szene heißt nach ihren ersten Worten. Sie kann eine Inhaltsangabe haben.</translation>
    </message>
    <message>
        <source>Synopsis</source>
        <translation>Inhaltsangabe</translation>
    </message>
    <message>
        <source>What happens here, in one line:</source>
        <translation>Was hier geschieht, in einer Zeile:</translation>
    </message>
</context>
<context>
    <name>stet::BinderModel</name>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln open note(s)</source>
        <translation>
            <numerusform>%Ln offene Notiz</numerusform>
            <numerusform>%Ln offene Notizen</numerusform>
        </translation>
    </message>
    <message>
        <source>not read</source>
        <translation>nicht gelesen</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Revised</source>
        <translation>Überarbeitet</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
</context>
<context>
    <name>stet::BinderTree</name>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
</context>
<context>
    <name>stet::Book</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Before Save As replaced this file</source>
        <translation>Bevor „Speichern unter“ diese Datei ersetzte</translation>
    </message>
</context>
<context>
    <name>stet::BookFolder</name>
    <message>
        <source>Recover Unsaved Text</source>
        <translation>Ungespeicherten Text wiederherstellen</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
</context>
<context>
    <name>stet::BriefPanel</name>
    <message>
        <source>What it should do to its reader</source>
        <translation>Was der Text beim Leser bewirken soll</translation>
    </message>
    <message>
        <source>Who reads it, and what they know</source>
        <translation>Wer ihn liest, mit welchem Vorwissen</translation>
    </message>
    <message>
        <source>The idea, in a sentence or two</source>
        <translation>Die Idee, in ein, zwei Sätzen</translation>
    </message>
    <message>
        <source>What supports it, or hangs on it</source>
        <translation>Was sie stützt oder von ihr abhängt</translation>
    </message>
    <message>
        <source>Its parts in order, a line each</source>
        <translation>Die Teile der Reihe nach, je eine Zeile</translation>
    </message>
    <message>
        <source>Person, tense, tone, dialect</source>
        <translation>Person, Zeitform, Ton, Dialekt</translation>
    </message>
    <message>
        <source>Length, house style, things to avoid</source>
        <translation>Länge, Hausstil, zu Vermeidendes</translation>
    </message>
    <message>
        <source>What advisors should leave alone</source>
        <translation>Was die Berater in Ruhe lassen sollen</translation>
    </message>
    <message>
        <source>Insert as an Outline</source>
        <translation>Als Gliederung einfügen</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>Briefing</translation>
    </message>
    <message>
        <source>The outline comes from the brief’s Structure, which is empty.</source>
        <translation>Die Gliederung entsteht aus dem Feld „Aufbau“ des Briefings, und das ist leer.</translation>
    </message>
    <message>
        <source>Insert Outline</source>
        <translation>Gliederung einfügen</translation>
    </message>
    <message>
        <source>Asked: %1</source>
        <translation>Gefragt: %1</translation>
    </message>
    <message>
        <source>Review Under the New Brief</source>
        <translation>Lektorat nach dem neuen Briefing</translation>
    </message>
    <message>
        <source>Genre</source>
        <translation>Genre</translation>
    </message>
    <message>
        <source>Cosy mystery, memoir, space opera</source>
        <translation>Regionalkrimi, Memoiren, Space Opera</translation>
    </message>
    <message numerus="yes">
        <source>%Ln open note(s) came from a reading under an earlier brief.</source>
        <translation>
            <numerusform>%Ln offene Notiz stammt aus einer Lektüre nach einem früheren Briefing.</numerusform>
            <numerusform>%Ln offene Notizen stammen aus einer Lektüre nach einem früheren Briefing.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::CardList</name>
    <message>
        <source>NOT LOCATED</source>
        <translation>NICHT VERORTET</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>stet::CastList</name>
    <message>
        <source>Cast</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>&amp;Rename “%1”</source>
        <translation>„%1“ &amp;umbenennen</translation>
    </message>
    <message>
        <source>&amp;Merge Into</source>
        <translation>&amp;Zusammenführen mit</translation>
    </message>
    <message>
        <source>Remo&amp;ve from the Cast</source>
        <translation>Aus den Figuren &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Add a Character…</source>
        <translation>Figur &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Undo All Corrections</source>
        <translation>Alle &amp;Korrekturen zurücknehmen</translation>
    </message>
    <message>
        <source>Add a Character</source>
        <translation>Figur hinzufügen</translation>
    </message>
    <message>
        <source>The words by which the text calls them, such as “the pilot”:</source>
        <translation>Wie der Text die Figur nennt, etwa „der Lotse“:</translation>
    </message>
</context>
<context>
    <name>stet::ChapterChart</name>
    <message>
        <source>The arrow keys go from scene to scene.</source>
        <translation>Die Pfeiltasten führen von Szene zu Szene.</translation>
    </message>
</context>
<context>
    <name>stet::ChartsPage</name>
    <message>
        <source>PACING</source>
        <translation>TEMPO</translation>
    </message>
    <message>
        <source>WHO APPEARS WHERE</source>
        <translation>WER WO AUFTRITT</translation>
    </message>
    <message>
        <source>Characters appear here once they speak or act.</source>
        <translation>Figuren erscheinen hier, sobald sie sprechen oder handeln.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more, with smaller parts, are in the outline.</source>
        <translation>
            <numerusform>%Ln weitere mit kleinerer Rolle steht in der Gliederung.</numerusform>
            <numerusform>%Ln weitere mit kleineren Rollen stehen in der Gliederung.</numerusform>
        </translation>
    </message>
    <message>
        <source>The charts fill as you write scenes.</source>
        <translation>Die Diagramme füllen sich, während Sie Szenen schreiben.</translation>
    </message>
    <message>
        <source>Click a column to go there.</source>
        <translation>Ein Klick auf eine Spalte führt dorthin.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% dialogue</source>
        <translation>%1&#xa0;% Dialog</translation>
    </message>
    <message>
        <source>%L1 of the cast</source>
        <translation>Figuren: %L1</translation>
    </message>
</context>
<context>
    <name>stet::ChecksDialog</name>
    <message numerus="yes">
        <source>%n word(s) added.</source>
        <translation>
            <numerusform>%n Wort hinzugefügt.</numerusform>
            <numerusform>%n Wörter hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import Words</source>
        <translation>Wörter importieren</translation>
    </message>
    <message>
        <source>Word lists (*.txt *.dic *.pws *.csv);;All files (*)</source>
        <translation>Wortlisten (*.txt *.dic *.pws *.csv);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>stet::CompactCard</name>
    <message>
        <source>Discussion</source>
        <translation>Diskussion</translation>
    </message>
    <message>
        <source>Tracked change</source>
        <translation>Nachverfolgte Änderung</translation>
    </message>
</context>
<context>
    <name>stet::CompareDialog</name>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>The two are the same.</source>
        <translation>Beide sind gleich.</translation>
    </message>
    <message>
        <source>Restore this passage</source>
        <translation>Diese Stelle wiederherstellen</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Wiederhergestellt</translation>
    </message>
    <message>
        <source>You have changed these words since.</source>
        <translation>Sie haben diese Wörter inzwischen geändert.</translation>
    </message>
</context>
<context>
    <name>stet::ConversionTask</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Details…</translation>
    </message>
</context>
<context>
    <name>stet::CoverageGrid</name>
    <message>
        <source>○  %1</source>
        <translation>○  %1</translation>
    </message>
    <message>
        <source>●  %1</source>
        <translation>●  %1</translation>
    </message>
    <message>
        <source>○  %1 (skipped)</source>
        <translation>○  %1 (übersprungen)</translation>
    </message>
    <message>
        <source>%1: not yet covered</source>
        <translation>%1: noch offen</translation>
    </message>
    <message>
        <source>%1: covered</source>
        <translation>%1: behandelt</translation>
    </message>
    <message>
        <source>%1: skipped</source>
        <translation>%1: übersprungen</translation>
    </message>
</context>
<context>
    <name>stet::DetailsDialog</name>
    <message>
        <source>Not chosen</source>
        <translation>Nicht gewählt</translation>
    </message>
    <message>
        <source>As in the text: %1</source>
        <translation>Wie im Text: %1</translation>
    </message>
    <message>
        <source>Choose a Cover</source>
        <translation>Cover wählen</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
</context>
<context>
    <name>stet::Document</name>
    <message>
        <source>Typing</source>
        <translation>Eingabe</translation>
    </message>
</context>
<context>
    <name>stet::DownloadPanel</name>
    <message>
        <source>The download was stopped. It will go on from there next time.</source>
        <translation>Der Download wurde angehalten. Beim nächsten Mal geht er dort weiter.</translation>
    </message>
    <message>
        <source>&amp;Get a model that suits this computer’s %1 GB of memory</source>
        <translation>Ein Modell ho&amp;len, das zu den %1 GB Arbeitsspeicher dieses Computers passt</translation>
    </message>
    <message>
        <source>&amp;Get an embedding model</source>
        <translation>Ein Embedding-Modell ho&amp;len</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 ist bereit.</translation>
    </message>
    <message>
        <source>Starting the download…</source>
        <translation>Download wird gestartet…</translation>
    </message>
    <message>
        <source>Checking the download…</source>
        <translation>Download wird geprüft…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Models cannot be downloaded in offline mode.</source>
        <translation>Im Offlinemodus lassen sich keine Modelle herunterladen.</translation>
    </message>
    <message>
        <source>A download of about %1, from Ollama’s library.</source>
        <translation>Ein Download von etwa %1 aus der Bibliothek von Ollama.</translation>
    </message>
    <message>
        <source>Any name from Ollama’s library will do.</source>
        <translation>Jeder Name aus der Bibliothek von Ollama ist möglich.</translation>
    </message>
</context>
<context>
    <name>stet::EditMenu</name>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>Einste&amp;llungen…</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Aus&amp;schneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>Paste as P&amp;lain Text</source>
        <translation>Als reinen &amp;Text einfügen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+V</source>
        <translation>Ctrl+Shift+V</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>F&amp;ind…</source>
        <translation>Su&amp;chen…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>Weitersuche&amp;n</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Rückwärts suc&amp;hen</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Shift+F3</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>&amp;Ersetzen…</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Ctrl+Alt+F</source>
        <translation>Ctrl+Alt+F</translation>
    </message>
    <message>
        <source>&amp;Italic</source>
        <translation>&amp;Kursiv</translation>
    </message>
    <message>
        <source>&amp;Bold</source>
        <translation>&amp;Fett</translation>
    </message>
    <message>
        <source>Heading &amp;%1</source>
        <translation>Überschrift &amp;%1</translation>
    </message>
    <message>
        <source>Body &amp;Text</source>
        <translation>Fließ&amp;text</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>Ctrl+4</source>
        <translation>Ctrl+4</translation>
    </message>
    <message>
        <source>&amp;Scene Break</source>
        <translation>&amp;Szenenwechsel</translation>
    </message>
    <message>
        <source>Ctrl+8</source>
        <translation>Ctrl+8</translation>
    </message>
</context>
<context>
    <name>stet::EditPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Preview. Your text has not changed.</source>
        <translation>Vorschau. Ihr Text ist unverändert.</translation>
    </message>
</context>
<context>
    <name>stet::Editor</name>
    <message>
        <source>Manuscript</source>
        <translation>Manuskript</translation>
    </message>
    <message>
        <source>Smart Punctuation</source>
        <translation>Typografische Zeichen</translation>
    </message>
    <message>
        <source>Start writing, or drop a text or Word file here.</source>
        <translation>Schreiben Sie los oder ziehen Sie eine Text- oder Word-Datei hierher.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
</context>
<context>
    <name>stet::ExcerptLabel</name>
    <message>
        <source>BEFORE</source>
        <translation>VORHER</translation>
    </message>
    <message>
        <source>AFTER</source>
        <translation>NACHHER</translation>
    </message>
</context>
<context>
    <name>stet::ExportDialog</name>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message numerus="yes">
        <source>Suggestions become tracked changes, and reasons and discussions become comments: %Ln open note(s). Advisors are marked as AI.</source>
        <translation>
            <numerusform>Vorschläge werden zu nachverfolgten Änderungen, Begründungen und Diskussionen zu Kommentaren: %Ln offene Notiz. Berater sind als KI gekennzeichnet.</numerusform>
            <numerusform>Vorschläge werden zu nachverfolgten Änderungen, Begründungen und Diskussionen zu Kommentaren: %Ln offene Notizen. Berater sind als KI gekennzeichnet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The report has the editorial letter, if there is one, and %Ln open note(s) with their discussions. Advisors are marked as AI.</source>
        <translation>
            <numerusform>Der Bericht enthält das Gutachten, falls vorhanden, und %Ln offene Notiz samt Diskussionen. Berater sind als KI gekennzeichnet.</numerusform>
            <numerusform>Der Bericht enthält das Gutachten, falls vorhanden, und %Ln offene Notizen samt Diskussionen. Berater sind als KI gekennzeichnet.</numerusform>
        </translation>
    </message>
    <message>
        <source>One page that any browser shows, with its images inside.</source>
        <translation>Eine Seite für jeden Browser, mit eingebetteten Bildern.</translation>
    </message>
    <message>
        <source>Screenplay layout: 12-point Courier, with the customary margins for each element.</source>
        <translation>Drehbuchlayout: Courier in 12 Punkt, mit den üblichen Rändern für jedes Element.</translation>
    </message>
    <message>
        <source>Manuscript layout: 12-point type, double-spaced, with each chapter on a new page.</source>
        <translation>Manuskriptlayout: Schrift in 12 Punkt, doppelter Zeilenabstand, jedes Kapitel auf einer neuen Seite.</translation>
    </message>
    <message>
        <source>Sce&amp;nes</source>
        <translation>Sze&amp;nen</translation>
    </message>
    <message>
        <source>Word (.docx)</source>
        <translation>Word (.docx)</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Web page (.html)</source>
        <translation>Webseite (.html)</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>EPUB</source>
        <translation>EPUB</translation>
    </message>
    <message>
        <source>Tick at least one in the list.</source>
        <translation>Kreuzen Sie in der Liste mindestens eines an.</translation>
    </message>
    <message>
        <source>No author is named</source>
        <translation>Kein Autor genannt</translation>
    </message>
    <message>
        <source>It needs your name. Add it under Book Details.</source>
        <translation>Ihr Name fehlt. Tragen Sie ihn unter Buchangaben ein.</translation>
    </message>
    <message>
        <source>An agent needs a way to reach you. Add it under Book Details.</source>
        <translation>Eine Agentur muss Sie erreichen können. Tragen Sie Ihre Kontaktdaten unter Buchangaben ein.</translation>
    </message>
    <message>
        <source>Shops ask for a cover. Choose one under Book Details.</source>
        <translation>Shops verlangen ein Cover. Wählen Sie eines unter Buchangaben.</translation>
    </message>
    <message>
        <source>Shunn’s format: a title page with your contact and the length, then each chapter on a new page, double-spaced.</source>
        <translation>Shunns Format: eine Titelseite mit Ihren Kontaktdaten und dem Umfang, dann jedes Kapitel auf einer neuen Seite, mit doppeltem Zeilenabstand.</translation>
    </message>
    <message>
        <source>Shunn’s format: your contact, the length and the title on the first page, with the story below, double-spaced.</source>
        <translation>Shunns Format: Ihre Kontaktdaten, Umfang und Titel auf der ersten Seite, darunter die Geschichte, mit doppeltem Zeilenabstand.</translation>
    </message>
    <message>
        <source>EPUB 3, for shops and e-readers, with a title page and contents. Each reader sets it in its own type.</source>
        <translation>EPUB 3 für Shops und E-Reader, mit Titelseite und Inhaltsverzeichnis. Jedes Gerät setzt es in seiner eigenen Schrift.</translation>
    </message>
    <message>
        <source>A copy of the text, in UTF-8, without your private comments.</source>
        <translation>Eine Kopie des Textes in UTF-8, ohne Ihre privaten Kommentare.</translation>
    </message>
</context>
<context>
    <name>stet::ExportMenu</name>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Word</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>%1 (manuscript)</source>
        <translation>%1 (Manuskript)</translation>
    </message>
    <message>
        <source>%1 (with notes)</source>
        <translation>%1 (mit Notizen)</translation>
    </message>
    <message>
        <source>%1 (review)</source>
        <translation>%1 (Lektorat)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Exporting “%1”…</source>
        <translation>„%1“ wird exportiert…</translation>
    </message>
    <message>
        <source>Exported “%1”.</source>
        <translation>„%1“ wurde exportiert.</translation>
    </message>
    <message>
        <source>Setting the pages…</source>
        <translation>Seiten werden gesetzt…</translation>
    </message>
    <message>
        <source>The pages have gone to the printer.</source>
        <translation>Die Seiten wurden an den Drucker gesendet.</translation>
    </message>
    <message>
        <source>Some things were left out.</source>
        <translation>Einiges wurde weggelassen.</translation>
    </message>
    <message>
        <source>What Was Left Out</source>
        <translation>Was weggelassen wurde</translation>
    </message>
    <message>
        <source>Book &amp;Details…</source>
        <translation>Buchan&amp;gaben…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+D</source>
        <translation>Ctrl+Alt+Shift+D</translation>
    </message>
    <message>
        <source>Export the &amp;Letter…</source>
        <translation>G&amp;utachten exportieren…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+E</source>
        <translation>Ctrl+Alt+Shift+E</translation>
    </message>
    <message>
        <source>%1 (sample)</source>
        <translation>%1 (Leseprobe)</translation>
    </message>
    <message>
        <source>%1 (submission)</source>
        <translation>%1 (Einreichung)</translation>
    </message>
    <message>
        <source>EPUB</source>
        <translation>EPUB</translation>
    </message>
    <message>
        <source>There is no editorial letter on this text yet.</source>
        <translation>Zu diesem Text gibt es noch kein Gutachten.</translation>
    </message>
    <message>
        <source>Word, PDF, web page or Markdown</source>
        <translation>Word, PDF, Webseite oder Markdown</translation>
    </message>
    <message>
        <source>%1 (letter)</source>
        <translation>%1 (Gutachten)</translation>
    </message>
</context>
<context>
    <name>stet::FileMenu</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>“%1” is open in another window. Close that first, or choose another name.</source>
        <translation>„%1“ ist in einem anderen Fenster geöffnet. Schließen Sie es zuerst oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>“%1” is not saved.</source>
        <translation>„%1“ ist nicht gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Close &amp;Without Saving</source>
        <translation>&amp;Ohne Speichern schließen</translation>
    </message>
    <message>
        <source>Manuscripts (%1)</source>
        <translation>Manuskripte (%1)</translation>
    </message>
    <message>
        <source>A draft is saved as text. To make a Word file of it, choose File › Export.</source>
        <translation>Ein Entwurf wird als Text gespeichert. Eine Word-Datei erhalten Sie über Datei › Exportieren.</translation>
    </message>
</context>
<context>
    <name>stet::FileStatus</name>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Kodierung</translation>
    </message>
    <message>
        <source>The file’s encoding</source>
        <translation>Die Kodierung der Datei</translation>
    </message>
    <message>
        <source>Another program changed the file, so it was read again.</source>
        <translation>Ein anderes Programm hat die Datei geändert, daher wurde sie neu eingelesen.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Stet did not close properly, and has recovered this text. It is not in a file yet.</source>
        <translation>Stet wurde nicht ordnungsgemäß beendet und hat diesen Text wiederhergestellt. Er steht noch in keiner Datei.</translation>
    </message>
    <message>
        <source>Stet did not close properly, and has recovered your unsaved changes to “%1”.</source>
        <translation>Stet wurde nicht ordnungsgemäß beendet und hat Ihre ungespeicherten Änderungen an „%1“ wiederhergestellt.</translation>
    </message>
    <message>
        <source>Split Paragraphs</source>
        <translation>Absätze teilen</translation>
    </message>
    <message>
        <source>A paragraph of more than %L1 characters makes typing in it slow.</source>
        <translation>In einem Absatz mit mehr als %L1 Zeichen wird das Tippen langsam.</translation>
    </message>
    <message>
        <source>Split It</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>%1 with a byte order mark, %2 line ends</source>
        <translation>%1 mit Byte-Order-Mark, Zeilenenden: %2</translation>
    </message>
    <message>
        <source>%1, %2 line ends</source>
        <translation>%1, Zeilenenden: %2</translation>
    </message>
    <message>
        <source>&amp;Read Again As</source>
        <translation>&amp;Neu einlesen als</translation>
    </message>
    <message>
        <source>&amp;Save As</source>
        <translation>&amp;Speichern als</translation>
    </message>
    <message>
        <source>Turn CriticMarkup into Notes</source>
        <translation>CriticMarkup in Notizen umwandeln</translation>
    </message>
    <message>
        <source>This text has changes or comments in CriticMarkup.</source>
        <translation>Dieser Text enthält Änderungen oder Kommentare in CriticMarkup.</translation>
    </message>
    <message>
        <source>Turn Them into Notes</source>
        <translation>In Notizen umwandeln</translation>
    </message>
</context>
<context>
    <name>stet::FilterMenu</name>
    <message>
        <source>One point</source>
        <translation>Ein Punkt</translation>
    </message>
    <message>
        <source>This chapter</source>
        <translation>Dieses Kapitel</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>Some advisors</source>
        <translation>Einige Berater</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>Wichtig</translation>
    </message>
    <message numerus="yes">
        <source>%n filter(s)</source>
        <translation>
            <numerusform>%n Filter</numerusform>
            <numerusform>%n Filter</numerusform>
        </translation>
    </message>
    <message>
        <source>All notes</source>
        <translation>Alle Notizen</translation>
    </message>
    <message>
        <source>&amp;Major Notes Only</source>
        <translation>Nur &amp;wichtige Notizen</translation>
    </message>
    <message>
        <source>&amp;Dismissed Notes Instead</source>
        <translation>Stattdessen &amp;abgelehnte Notizen</translation>
    </message>
    <message>
        <source>Other &amp;Settled Notes Instead</source>
        <translation>Stattdessen andere &amp;geklärte Notizen</translation>
    </message>
    <message>
        <source>Show &amp;All Open Notes</source>
        <translation>Alle &amp;offenen Notizen anzeigen</translation>
    </message>
    <message>
        <source>&amp;This Chapter Only</source>
        <translation>Nur dieses K&amp;apitel</translation>
    </message>
    <message>
        <source>&amp;Chapter</source>
        <translation>&amp;Kapitel</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>A&amp;rt</translation>
    </message>
    <message>
        <source>All Kinds</source>
        <translation>Alle Arten</translation>
    </message>
    <message>
        <source>Raise “%1” Again</source>
        <translation>„%1“ wieder ansprechen</translation>
    </message>
</context>
<context>
    <name>stet::FindBar</name>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation>%L1 Treffer</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>%L1 replaced</source>
        <translation>%L1 ersetzt</translation>
    </message>
</context>
<context>
    <name>stet::FolderMenu</name>
    <message>
        <source>New &amp;Book…</source>
        <translation>Neues &amp;Buch…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+K</source>
        <translation>Ctrl+Alt+Shift+K</translation>
    </message>
    <message>
        <source>New Book</source>
        <translation>Neues Buch</translation>
    </message>
    <message>
        <source>My Book</source>
        <translation>Mein Buch</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+O</source>
        <translation>Ctrl+Alt+Shift+O</translation>
    </message>
    <message>
        <source>&amp;Join into One File…</source>
        <translation>Zu einer Datei &amp;verbinden…</translation>
    </message>
    <message>
        <source>Split into &amp;Files…</source>
        <translation>In &amp;Dateien aufteilen…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+J</source>
        <translation>Ctrl+Alt+Shift+J</translation>
    </message>
    <message>
        <source>Draf&amp;ts</source>
        <translation>Fa&amp;ssungen</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Join into One File</source>
        <translation>Zu einer Datei verbinden</translation>
    </message>
    <message>
        <source>Manuscripts (%1)</source>
        <translation>Manuskripte (%1)</translation>
    </message>
    <message>
        <source>This file has the book’s text, notes and history. The folder stays as it was.</source>
        <translation>Diese Datei hat Text, Notizen und Verlauf des Buches. Der Ordner bleibt, wie er war.</translation>
    </message>
    <message>
        <source>Save the text first.</source>
        <translation>Speichern Sie zuerst den Text.</translation>
    </message>
    <message>
        <source>Split into Files</source>
        <translation>In Dateien aufteilen</translation>
    </message>
    <message>
        <source>This book has the file’s text, notes and history. “%1” stays as it was.</source>
        <translation>Dieses Buch hat Text, Notizen und Verlauf der Datei. „%1“ bleibt unverändert.</translation>
    </message>
    <message>
        <source>Folders (*)</source>
        <translation>Ordner (*)</translation>
    </message>
    <message>
        <source>Name of the new folder:</source>
        <translation>Name des neuen Ordners:</translation>
    </message>
</context>
<context>
    <name>stet::FolderStatus</name>
    <message>
        <source>Stet has made “%1” in the book’s folder, to keep this order. No chapter was renamed.</source>
        <translation>Stet hat „%1“ im Ordner des Buches angelegt, um diese Reihenfolge festzuhalten. Kein Kapitel wurde umbenannt.</translation>
    </message>
    <message>
        <source>This is “%1”. The other drafts are in the Book menu.</source>
        <translation>Dies ist „%1“. Die anderen Fassungen stehen im Menü Buch.</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) cannot be read.</source>
        <translation>
            <numerusform>%n weitere Datei lässt sich nicht lesen.</numerusform>
            <numerusform>%n weitere Dateien lassen sich nicht lesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open It Anyway</source>
        <translation>Trotzdem öffnen</translation>
    </message>
    <message>
        <source>Save It Again</source>
        <translation>Erneut speichern</translation>
    </message>
    <message>
        <source>“%1” is a conflicted copy of “%2”, which a sync client has made.</source>
        <translation>„%1“ ist eine Konfliktkopie von „%2“, die ein Synchronisierungsprogramm angelegt hat.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>“%1” is new in the book’s folder.</source>
        <translation>„%1“ ist neu im Ordner des Buches.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) in the book’s folder are new.</source>
        <translation>
            <numerusform>%n Datei im Ordner des Buches ist neu.</numerusform>
            <numerusform>%n Dateien im Ordner des Buches sind neu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to Book</source>
        <translation>Ins Buch aufnehmen</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Struck words are only in your book. Underlined words are only in the copy.</source>
        <translation>Durchgestrichenes steht nur in Ihrem Buch, Unterstrichenes nur in der Kopie.</translation>
    </message>
    <message>
        <source>Use the Copy</source>
        <translation>Kopie verwenden</translation>
    </message>
</context>
<context>
    <name>stet::HelpMenu</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>&amp;Anleitung</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>Ctrl+F1</source>
        <translation>Ctrl+F1</translation>
    </message>
    <message>
        <source>&amp;About Stet</source>
        <translation>Ü&amp;ber Stet</translation>
    </message>
    <message>
        <source>Shift+F1</source>
        <translation>Shift+F1</translation>
    </message>
    <message>
        <source>Stet %1

A panel of advisors reads the draft and argues in the margin. The writer has the last word.

Free software under the MIT licence, built with Qt. Set in Charis SIL, Inter and JetBrains Mono, with Bootstrap Icons.</source>
        <translation>Stet %1

Eine Runde von Beratern liest den Entwurf und streitet am Seitenrand. Das letzte Wort hat, wer schreibt.

Freie Software unter der MIT-Lizenz, erstellt mit Qt. Gesetzt in Charis SIL, Inter und JetBrains Mono, mit Bootstrap Icons.</translation>
    </message>
    <message>
        <source>About Stet</source>
        <translation>Über Stet</translation>
    </message>
</context>
<context>
    <name>stet::History</name>
    <message>
        <source>Restore Version</source>
        <translation>Version wiederherstellen</translation>
    </message>
    <message>
        <source>Restore Passage</source>
        <translation>Stelle wiederherstellen</translation>
    </message>
</context>
<context>
    <name>stet::HistoryPanel</name>
    <message numerus="yes">
        <source>%1 · %Ln word(s)</source>
        <translation>
            <numerusform>%1 · %Ln Wort</numerusform>
            <numerusform>%1 · %Ln Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>What has changed since this version. Struck words were cut, and underlined words were added.</source>
        <translation>Was sich seit dieser Version geändert hat. Durchgestrichenes wurde entfernt, Unterstrichenes hinzugefügt.</translation>
    </message>
    <message>
        <source>Restore This Version</source>
        <translation>Diese Version wiederherstellen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Kept by you</source>
        <translation>Von Ihnen festgehalten</translation>
    </message>
    <message>
        <source>Before many changes at once</source>
        <translation>Vor vielen Änderungen auf einmal</translation>
    </message>
    <message>
        <source>Before restoring a version</source>
        <translation>Vor dem Wiederherstellen einer Version</translation>
    </message>
    <message>
        <source>Before another program’s change</source>
        <translation>Vor der Änderung durch ein anderes Programm</translation>
    </message>
    <message>
        <source>Your side of a conflict</source>
        <translation>Ihre Seite eines Konflikts</translation>
    </message>
    <message>
        <source>The other program’s side of a conflict</source>
        <translation>Die andere Seite eines Konflikts</translation>
    </message>
</context>
<context>
    <name>stet::ImportMenu</name>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>&amp;Bring Back an Editor’s Copy…</source>
        <translation>&amp;Lektorierte Kopie zurückholen…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+B</source>
        <translation>Ctrl+Alt+Shift+B</translation>
    </message>
    <message>
        <source>Word files (%1)</source>
        <translation>Word-Dateien (%1)</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>„%1“ wird geöffnet…</translation>
    </message>
    <message>
        <source>Save “%1” as Markdown</source>
        <translation>„%1“ als Markdown speichern</translation>
    </message>
    <message>
        <source>Markdown (*.md *.markdown)</source>
        <translation>Markdown (*.md *.markdown)</translation>
    </message>
    <message>
        <source>Importing “%1”…</source>
        <translation>„%1“ wird importiert…</translation>
    </message>
    <message>
        <source>Imported “%1”, which stays as it was.</source>
        <translation>„%1“ wurde importiert und bleibt unverändert.</translation>
    </message>
    <message>
        <source>Some of its content could not be carried over.</source>
        <translation>Ein Teil des Inhalts konnte nicht übernommen werden.</translation>
    </message>
    <message>
        <source>Some of its form could not be carried over.</source>
        <translation>Ein Teil der Formatierung konnte nicht übernommen werden.</translation>
    </message>
    <message>
        <source>What Could Not Be Carried Over</source>
        <translation>Was nicht übernommen werden konnte</translation>
    </message>
    <message>
        <source>Bring Back an Editor’s Copy</source>
        <translation>Lektorierte Kopie zurückholen</translation>
    </message>
    <message>
        <source>Placing the notes of “%1”…</source>
        <translation>Notizen aus „%1“ werden verortet…</translation>
    </message>
    <message>
        <source>Read “%1”.</source>
        <translation>„%1“ wurde gelesen.</translation>
    </message>
    <message>
        <source>Notes That Could Not Be Placed</source>
        <translation>Notizen, die nicht verortet werden konnten</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Your Draft and the Editor’s Copy</source>
        <translation>Ihr Entwurf und die lektorierte Kopie</translation>
    </message>
    <message>
        <source>Struck words are only in your draft. Underlined words are only in the copy, as it is without its tracked changes.</source>
        <translation>Durchgestrichenes steht nur in Ihrem Entwurf, Unterstrichenes nur in der Kopie (ohne ihre nachverfolgten Änderungen).</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Word, RTF, Scrivener and novelWriter (%1)</source>
        <translation>Word, RTF, Scrivener und novelWriter (%1)</translation>
    </message>
    <message>
        <source>Name the New Folder for “%1”</source>
        <translation>Neuen Ordner für „%1“ benennen</translation>
    </message>
    <message>
        <source>Folders (*)</source>
        <translation>Ordner (*)</translation>
    </message>
    <message>
        <source>Folder &amp;name:</source>
        <translation>Ordner&amp;name:</translation>
    </message>
</context>
<context>
    <name>stet::InterviewCard</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Ask Without a Model</source>
        <translation>Ohne Modell fragen</translation>
    </message>
    <message>
        <source>Interview</source>
        <translation>Interview</translation>
    </message>
    <message>
        <source>%1 The built-in questions carry on.</source>
        <translation>%1 Es geht mit den integrierten Fragen weiter.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message>
        <source>INTERVIEW</source>
        <translation>INTERVIEW</translation>
    </message>
    <message>
        <source>Interview Again</source>
        <translation>Neues Interview</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Start the Interview</source>
        <translation>Interview beginnen</translation>
    </message>
    <message>
        <source>Reading the draft</source>
        <translation>Entwurf wird gelesen</translation>
    </message>
    <message>
        <source>Reading your answer</source>
        <translation>Ihre Antwort wird gelesen</translation>
    </message>
    <message>
        <source>Question %1 · %2</source>
        <translation>Frage %1 · %2</translation>
    </message>
    <message>
        <source>Built-in question %1 · %2</source>
        <translation>Integrierte Frage %1 · %2</translation>
    </message>
    <message>
        <source>The interview is over. The brief below is in your own words, and yours to edit.</source>
        <translation>Das Interview ist beendet. Das Briefing unten besteht aus Ihren eigenen Worten, und Sie können es bearbeiten.</translation>
    </message>
    <message>
        <source>Your answers so far are saved, and are in the brief below.</source>
        <translation>Ihre bisherigen Antworten sind gespeichert und stehen unten im Briefing.</translation>
    </message>
    <message>
        <source>Advisors do better when they know what the piece is for. Answer a few questions, or write the brief below yourself.</source>
        <translation>Berater raten besser, wenn sie wissen, wozu der Text dient. Beantworten Sie ein paar Fragen oder schreiben Sie das Briefing unten selbst.</translation>
    </message>
</context>
<context>
    <name>stet::KeyField</name>
    <message>
        <source>Testing the key…</source>
        <translation>Schlüssel wird getestet…</translation>
    </message>
    <message>
        <source>Saving the key…</source>
        <translation>Schlüssel wird gespeichert…</translation>
    </message>
    <message>
        <source>The key is held until Stet exits, and is not written down.</source>
        <translation>Der Schlüssel wird bis zum Beenden von Stet behalten und nicht gespeichert.</translation>
    </message>
    <message>
        <source>Stet is using the key in %1.</source>
        <translation>Stet verwendet den Schlüssel aus %1.</translation>
    </message>
    <message>
        <source>The key is saved in this computer’s keychain.</source>
        <translation>Der Schlüssel ist im Schlüsselbund dieses Computers gespeichert.</translation>
    </message>
    <message>
        <source>A key is kept only in this computer’s keychain.</source>
        <translation>Ein Schlüssel wird nur im Schlüsselbund dieses Computers aufbewahrt.</translation>
    </message>
    <message>
        <source>Paste another key to replace it</source>
        <translation>Zum Ersetzen anderen Schlüssel einfügen</translation>
    </message>
    <message>
        <source>Paste your key</source>
        <translation>Schlüssel einfügen</translation>
    </message>
    <message>
        <source>Only if the server asks for one</source>
        <translation>Nur wenn der Server einen verlangt</translation>
    </message>
</context>
<context>
    <name>stet::LetterMenu</name>
    <message>
        <source>Editorial Le&amp;tter</source>
        <translation>&amp;Gutachten</translation>
    </message>
    <message>
        <source>Ctrl+Alt+L</source>
        <translation>Ctrl+Alt+L</translation>
    </message>
    <message>
        <source>You have changed these words since.</source>
        <translation>Sie haben diese Wörter inzwischen geändert.</translation>
    </message>
    <message>
        <source>%1 goes back to the letter.</source>
        <translation>%1 führt zurück zum Gutachten.</translation>
    </message>
</context>
<context>
    <name>stet::LetterPage</name>
    <message>
        <source>Editorial letter</source>
        <translation>Gutachten</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Back to the Text</source>
        <translation>Zurück zum Text</translation>
    </message>
    <message>
        <source>Write the Letter</source>
        <translation>Gutachten schreiben</translation>
    </message>
    <message>
        <source>Bring Up to Date</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>The advisors can end a review of the whole text with a letter on its structure, characters, pace, opening and ending, and a plan for revision. Notes that they have given already are not paid for again.</source>
        <translation>Die Berater können ein Lektorat des ganzen Textes mit einem Gutachten über Aufbau, Figuren, Tempo, Anfang und Schluss und einem Plan zur Überarbeitung abschließen. Bereits gegebene Notizen werden nicht noch einmal bezahlt.</translation>
    </message>
</context>
<context>
    <name>stet::LiveSpelling</name>
    <message>
        <source>Correct Spelling</source>
        <translation>Rechtschreibung korrigieren</translation>
    </message>
</context>
<context>
    <name>stet::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>F&amp;ormat</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Lektorat</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>E&amp;xtras</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Book</source>
        <translation>&amp;Buch</translation>
    </message>
</context>
<context>
    <name>stet::ModelDialog</name>
    <message>
        <source>runs in Ollama’s cloud</source>
        <translation>läuft in der Cloud von Ollama</translation>
    </message>
    <message>
        <source>$%L1 in, $%L2 out, per million tokens</source>
        <translation>%L1 $ Eingabe, %L2 $ Ausgabe, je Million Tokens</translation>
    </message>
    <message>
        <source>Such as http://127.0.0.1:8080/v1</source>
        <translation>Etwa http://127.0.0.1:8080/v1</translation>
    </message>
    <message>
        <source>Use the Checks</source>
        <translation>Prüfungen verwenden</translation>
    </message>
    <message>
        <source>Use This Model</source>
        <translation>Dieses Modell verwenden</translation>
    </message>
    <message>
        <source>Asking for the list of models…</source>
        <translation>Liste der Modelle wird abgerufen…</translation>
    </message>
    <message numerus="yes">
        <source>%1 offers %n model(s).</source>
        <translation>
            <numerusform>%1 bietet %n Modell an.</numerusform>
            <numerusform>%1 bietet %n Modelle an.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ollama is running, with %n model(s).</source>
        <translation>
            <numerusform>Ollama läuft, mit %n Modell.</numerusform>
            <numerusform>Ollama läuft, mit %n Modellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ollama is running, but has no model for this yet. Download one below.</source>
        <translation>Ollama läuft, hat dafür aber noch kein Modell. Laden Sie unten eines herunter.</translation>
    </message>
    <message>
        <source>It is on another computer, so your text will be sent to %1.</source>
        <translation>Es läuft auf einem anderen Computer, daher wird Ihr Text an %1 gesendet.</translation>
    </message>
    <message>
        <source>Ollama is not running on this computer.

1. Download it from ollama.com, and install it.
2. Open it, or run “ollama serve”.
3. Press Look Again. Stet will then suggest a model and download it for you.</source>
        <translation>Ollama läuft auf diesem Computer nicht.

1. Laden Sie es von ollama.com herunter und installieren Sie es.
2. Öffnen Sie es oder führen Sie „ollama serve“ aus.
3. Klicken Sie auf „Erneut suchen“. Stet schlägt dann ein Modell vor und lädt es für Sie herunter.</translation>
    </message>
    <message>
        <source>With a key, the models are listed here.</source>
        <translation>Mit einem Schlüssel werden die Modelle hier aufgelistet.</translation>
    </message>
    <message>
        <source>Trying it on a sentence of Stet’s own…</source>
        <translation>Wird an einem Beispielsatz von Stet ausprobiert…</translation>
    </message>
    <message>
        <source>It works, and describes a passage in %L1 numbers.</source>
        <translation>Es funktioniert und beschreibt eine Passage mit %L1 Zahlen.</translation>
    </message>
    <message>
        <source>Paste a key, or press Look Again to send the one in %1.</source>
        <translation>Fügen Sie einen Schlüssel ein, oder suchen Sie erneut, um den aus %1 zu senden.</translation>
    </message>
</context>
<context>
    <name>stet::ModelService</name>
    <message>
        <source>The request was stopped when offline mode was turned on.</source>
        <translation>Die Anfrage wurde beim Einschalten des Offlinemodus abgebrochen.</translation>
    </message>
    <message>
        <source>In offline mode Stet talks only to this computer, but the server here may forward your text where Stet cannot see.</source>
        <translation>Im Offlinemodus spricht Stet nur mit diesem Computer, doch der Server hier könnte Ihren Text weiterleiten, ohne dass Stet es sieht.</translation>
    </message>
    <message>
        <source>No model is named for %1.</source>
        <translation>Für %1 ist kein Modell angegeben.</translation>
    </message>
    <message>
        <source>Choose one in the window, or give --model.</source>
        <translation>Wählen Sie eines im Fenster oder geben Sie --model an.</translation>
    </message>
</context>
<context>
    <name>stet::ModelStatus</name>
    <message>
        <source>Choose a &amp;Model…</source>
        <translation>&amp;Modell wählen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>&amp;Offline Mode</source>
        <translation>&amp;Offlinemodus</translation>
    </message>
    <message>
        <source>Ctrl+Alt+O</source>
        <translation>Ctrl+Alt+O</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>Modell wählen</translation>
    </message>
    <message>
        <source>on this computer</source>
        <translation>auf diesem Computer</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>gesperrt</translation>
    </message>
    <message>
        <source>sends text to %1</source>
        <translation>sendet Text an %1</translation>
    </message>
    <message>
        <source>offline mode</source>
        <translation>Offlinemodus</translation>
    </message>
    <message>
        <source>With a model the advisors can judge your meaning, not just your spelling.</source>
        <translation>Mit einem Modell beurteilen die Berater auch den Sinn, nicht nur die Rechtschreibung.</translation>
    </message>
    <message>
        <source>Choose a Model…</source>
        <translation>Modell wählen…</translation>
    </message>
    <message>
        <source>sends text to its cloud</source>
        <translation>sendet Text an seine Cloud</translation>
    </message>
</context>
<context>
    <name>stet::NoteActions</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Unprotect</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wieder öffnen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Stet</source>
        <translation>Stet</translation>
    </message>
    <message>
        <source>Keep my words</source>
        <translation>Meine Worte behalten</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Change the suggested wording</source>
        <translation>Den vorgeschlagenen Wortlaut ändern</translation>
    </message>
    <message numerus="yes">
        <source>Accepted %Ln note(s).</source>
        <translation>
            <numerusform>%Ln Notiz angenommen.</numerusform>
            <numerusform>%Ln Notizen angenommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln that conflicted with an accepted one.</source>
        <translation>
            <numerusform>%Ln übersprungen, die mit einer angenommenen kollidierte.</numerusform>
            <numerusform>%Ln übersprungen, die mit einer angenommenen kollidierten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln comment(s) with no edit.</source>
        <translation>
            <numerusform>%Ln Kommentar ohne Änderung übersprungen.</numerusform>
            <numerusform>%Ln Kommentare ohne Änderung übersprungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln whose words have changed or were not found.</source>
        <translation>
            <numerusform>%Ln übersprungen, deren Wörter geändert oder nicht gefunden wurden.</numerusform>
            <numerusform>%Ln übersprungen, deren Wörter geändert oder nicht gefunden wurden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln on protected words.</source>
        <translation>
            <numerusform>%Ln zu geschützten Wörtern übersprungen.</numerusform>
            <numerusform>%Ln zu geschützten Wörtern übersprungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select the words to comment on.</source>
        <translation>Markieren Sie die Wörter, die Sie kommentieren möchten.</translation>
    </message>
    <message>
        <source>The passage is no longer protected.</source>
        <translation>Die Passage ist nicht mehr geschützt.</translation>
    </message>
    <message>
        <source>Select the passage to protect.</source>
        <translation>Markieren Sie die Passage, die Sie schützen möchten.</translation>
    </message>
    <message>
        <source>Protected. No suggestion or rewrite will change this passage.</source>
        <translation>Geschützt. Kein Vorschlag und keine Umformulierung ändert diese Passage.</translation>
    </message>
    <message>
        <source>Select a word or a phrase to protect.</source>
        <translation>Markieren Sie ein Wort oder eine Wendung zum Schützen.</translation>
    </message>
    <message>
        <source>“%1” is no longer protected.</source>
        <translation>„%1“ ist nicht mehr geschützt.</translation>
    </message>
    <message>
        <source>“%1” is protected wherever it stands.</source>
        <translation>„%1“ ist überall geschützt.</translation>
    </message>
    <message>
        <source>This note would change protected words, so it cannot be accepted.</source>
        <translation>Diese Notiz würde geschützte Wörter ändern und kann daher nicht angenommen werden.</translation>
    </message>
    <message>
        <source>This note is not on its words, so it cannot be accepted.</source>
        <translation>Diese Notiz steht nicht an ihren Wörtern und kann daher nicht angenommen werden.</translation>
    </message>
    <message numerus="yes">
        <source>Accepted, which supersedes %n other note(s).</source>
        <translation>
            <numerusform>Angenommen. Damit ist %n andere Notiz überholt.</numerusform>
            <numerusform>Angenommen. Damit sind %n andere Notizen überholt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Accepted.</source>
        <translation>Angenommen.</translation>
    </message>
    <message>
        <source>You have changed these words since.</source>
        <translation>Sie haben diese Wörter inzwischen geändert.</translation>
    </message>
    <message>
        <source>This Is Intended</source>
        <translation>Das ist Absicht</translation>
    </message>
    <message>
        <source>Never raise these two passages again</source>
        <translation>Diese beiden Stellen nie wieder ansprechen</translation>
    </message>
    <message>
        <source>Preview on the Page</source>
        <translation>Vorschau auf der Seite</translation>
    </message>
    <message numerus="yes">
        <source>All %Ln Done</source>
        <translation>
            <numerusform>%Ln erledigt</numerusform>
            <numerusform>Alle %Ln erledigt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accept All %Ln</source>
        <translation>
            <numerusform>%Ln annehmen</numerusform>
            <numerusform>Alle %Ln annehmen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stet All %Ln</source>
        <translation>
            <numerusform>%Ln: Stet</numerusform>
            <numerusform>Alle %Ln: Stet</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Them</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Choose a note that proposes an edit.</source>
        <translation>Wählen Sie eine Notiz, die eine Änderung vorschlägt.</translation>
    </message>
</context>
<context>
    <name>stet::NoteButtons</name>
    <message>
        <source>More for this note</source>
        <translation>Mehr zu dieser Notiz</translation>
    </message>
</context>
<context>
    <name>stet::NoteMenu</name>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>&amp;Notizen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>&amp;Next Note</source>
        <translation>&amp;Nächste Notiz</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>&amp;Previous Note</source>
        <translation>&amp;Vorherige Notiz</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Shift+F8</source>
        <translation>Shift+F8</translation>
    </message>
    <message>
        <source>&amp;Accept, or Mark as Done</source>
        <translation>&amp;Annehmen oder als erledigt markieren</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Enter</translation>
    </message>
    <message>
        <source>&amp;Stet: Keep My Words</source>
        <translation>&amp;Stet: Meine Worte behalten</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>Accept A&amp;ll Shown</source>
        <translation>Alle ange&amp;zeigten annehmen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Return</source>
        <translation>Ctrl+Shift+Return</translation>
    </message>
    <message>
        <source>&amp;Filter Notes…</source>
        <translation>Notizen &amp;filtern…</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Repl&amp;y to Note</source>
        <translation>Auf Notiz ant&amp;worten</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>E&amp;dit Suggestion</source>
        <translation>Vorschlag än&amp;dern</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Show Dis&amp;missed Notes</source>
        <translation>Abgele&amp;hnte Notizen anzeigen</translation>
    </message>
    <message>
        <source>Ctrl+Alt+D</source>
        <translation>Ctrl+Alt+D</translation>
    </message>
    <message>
        <source>Add C&amp;omment</source>
        <translation>K&amp;ommentar hinzufügen</translation>
    </message>
    <message>
        <source>Ctrl+Alt+M</source>
        <translation>Ctrl+Alt+M</translation>
    </message>
    <message>
        <source>Protect or Unprotect Passa&amp;ge</source>
        <translation>&amp;Passage schützen oder freigeben</translation>
    </message>
    <message>
        <source>Ctrl+Alt+P</source>
        <translation>Ctrl+Alt+P</translation>
    </message>
    <message>
        <source>Protect or &amp;Unprotect Term</source>
        <translation>&amp;Begriff schützen oder freigeben</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+P</source>
        <translation>Ctrl+Alt+Shift+P</translation>
    </message>
    <message>
        <source>Your reply is kept. The advisors need a model to answer it.</source>
        <translation>Ihre Antwort ist gespeichert. Um darauf einzugehen, brauchen die Berater ein Modell.</translation>
    </message>
    <message>
        <source>Your reply is kept, but it was not answered. %1</source>
        <translation>Ihre Antwort ist gespeichert, blieb aber unbeantwortet. %1</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>You have refused several notes on “%1”. Should the advisors stop raising that in this book?</source>
        <translation>Sie haben mehrere Notizen zu „%1“ abgelehnt. Sollen die Berater das in diesem Buch nicht mehr ansprechen?</translation>
    </message>
    <message>
        <source>Stop Raising It</source>
        <translation>Nicht mehr ansprechen</translation>
    </message>
    <message>
        <source>Keep Raising It</source>
        <translation>Weiter ansprechen</translation>
    </message>
    <message>
        <source>Accept with Its Repeats</source>
        <translation>Mit ihren Wiederholungen annehmen</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Return</source>
        <translation>Ctrl+Alt+Return</translation>
    </message>
    <message>
        <source>Stet with Its Repeats</source>
        <translation>Stet mit ihren Wiederholungen</translation>
    </message>
    <message>
        <source>Ctrl+Alt+.</source>
        <translation>Ctrl+Alt+.</translation>
    </message>
    <message>
        <source>Preview on the Page</source>
        <translation>Vorschau auf der Seite</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Which Notes to Sho&amp;w</source>
        <translation>An&amp;gezeigte Notizen</translation>
    </message>
    <message>
        <source>&amp;Search Notes…</source>
        <translation>Notizen durch&amp;suchen…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+S</source>
        <translation>Ctrl+Alt+S</translation>
    </message>
    <message>
        <source>&amp;This Chapter Only</source>
        <translation>Nur dieses K&amp;apitel</translation>
    </message>
    <message>
        <source>Alt+0</source>
        <translation>Alt+0</translation>
    </message>
</context>
<context>
    <name>stet::NotesPanel</name>
    <message>
        <source>Read the editorial letter</source>
        <translation>Gutachten lesen</translation>
    </message>
    <message>
        <source>Filter notes</source>
        <translation>Notizen filtern</translation>
    </message>
    <message numerus="yes">
        <source>%Ln dismissed</source>
        <translation>
            <numerusform>%Ln abgelehnt</numerusform>
            <numerusform>%Ln abgelehnt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln settled</source>
        <translation>
            <numerusform>%Ln geklärt</numerusform>
            <numerusform>%Ln geklärt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln open</source>
        <translation>
            <numerusform>%Ln offen</numerusform>
            <numerusform>%Ln offen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln discussion(s)</source>
        <translation>
            <numerusform>%1 · %Ln Diskussion</numerusform>
            <numerusform>%1 · %Ln Diskussionen</numerusform>
        </translation>
    </message>
    <message>
        <source>No notes pass this filter.</source>
        <translation>Keine Notiz passt zu diesem Filter.</translation>
    </message>
    <message>
        <source>Notes will appear here as they arrive. You can keep writing.</source>
        <translation>Die Notizen erscheinen hier, sobald sie eintreffen. Sie können weiterschreiben.</translation>
    </message>
    <message>
        <source>Every note is settled.</source>
        <translation>Alle Notizen sind geklärt.</translation>
    </message>
    <message>
        <source>The advisors have nothing to add.</source>
        <translation>Die Berater haben nichts anzumerken.</translation>
    </message>
    <message>
        <source>Choose your advisors and press Review.

Their notes appear here, and on the words that they are about.
Nothing changes until you accept it.</source>
        <translation>Wählen Sie Ihre Berater und klicken Sie auf „Lektorieren“.

Die Notizen erscheinen hier und an den Wörtern, um die es geht.
Nichts ändert sich, bevor Sie es annehmen.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Ask them for new points only</source>
        <translation>Nur um neue Punkte bitten</translation>
    </message>
    <message>
        <source>Search the notes</source>
        <translation>Notizen durchsuchen</translation>
    </message>
    <message>
        <source>Words in a note or its passage</source>
        <translation>Wörter in einer Notiz oder ihrer Stelle</translation>
    </message>
</context>
<context>
    <name>stet::OpenCard</name>
    <message>
        <source>Your comment</source>
        <translation>Ihr Kommentar</translation>
    </message>
    <message>
        <source>Suggested: “%1”</source>
        <translation>Vorschlag: „%1“</translation>
    </message>
    <message>
        <source>You have changed these words since. Undo brings the note back.</source>
        <translation>Sie haben diese Wörter inzwischen geändert. „Rückgängig“ holt die Notiz zurück.</translation>
    </message>
    <message>
        <source>This would change words that you have protected.</source>
        <translation>Das würde Wörter ändern, die Sie geschützt haben.</translation>
    </message>
    <message>
        <source>Your wording</source>
        <translation>Ihr Wortlaut</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>DISCUSSION · BUILT-IN, FROM THE EDITS</source>
        <translation>DISKUSSION · AUS DEN ÄNDERUNGEN ABGELEITET</translation>
    </message>
    <message>
        <source>DISCUSSION</source>
        <translation>DISKUSSION</translation>
    </message>
    <message>
        <source>Waiting for an answer…</source>
        <translation>Warten auf Antwort…</translation>
    </message>
    <message>
        <source>Reply to the panel…</source>
        <translation>Der Runde antworten…</translation>
    </message>
    <message>
        <source>Reply…</source>
        <translation>Antworten…</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Integriert</translation>
    </message>
    <message>
        <source>See also</source>
        <translation>Siehe auch</translation>
    </message>
    <message>
        <source>As it stands this might break the sentence, so Stet only shows it.</source>
        <translation>So eingesetzt könnte das den Satz zerstören, deshalb zeigt Stet es nur an.</translation>
    </message>
    <message>
        <source>Read under an earlier brief.</source>
        <translation>Nach einem früheren Briefing gelesen.</translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n Notiz</numerusform>
            <numerusform>%n Notizen</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut these words.</source>
        <translation>Diese Wörter streichen.</translation>
    </message>
    <message numerus="yes">
        <source>The same point in %Ln more place(s)</source>
        <translation>
            <numerusform>Derselbe Punkt an %Ln weiteren Stelle</numerusform>
            <numerusform>Derselbe Punkt an %Ln weiteren Stellen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::OtherFiles</name>
    <message>
        <source>Not in the book</source>
        <translation>Nicht im Buch</translation>
    </message>
    <message>
        <source>NOT IN THE BOOK</source>
        <translation>NICHT IM BUCH</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Add to Book</source>
        <translation>Ins Buch &amp;aufnehmen</translation>
    </message>
    <message>
        <source>&amp;Open Beside the Text</source>
        <translation>&amp;Neben dem Text öffnen</translation>
    </message>
    <message>
        <source>&amp;Restore After This Chapter</source>
        <translation>Nach diesem Kapitel &amp;wiederherstellen</translation>
    </message>
</context>
<context>
    <name>stet::OutlinePanel</name>
    <message>
        <source>OUTLINE</source>
        <translation>GLIEDERUNG</translation>
    </message>
    <message>
        <source>Chapters appear here. Begin a line with # to make a heading, or write “Chapter 1”.</source>
        <translation>Hier erscheinen die Kapitel. Beginnen Sie eine Zeile mit #, um eine Überschrift zu setzen, oder schreiben Sie „Kapitel 1“.</translation>
    </message>
    <message>
        <source>Scenes appear here. Begin a line with INT. or EXT. to make one.</source>
        <translation>Hier erscheinen die Szenen. Beginnen Sie eine Zeile mit INT. oder EXT., um eine anzulegen.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Edit the cast</source>
        <translation>Figuren bearbeiten</translation>
    </message>
    <message>
        <source>CAST</source>
        <translation>FIGUREN</translation>
    </message>
</context>
<context>
    <name>stet::PacingChart</name>
    <message>
        <source>Length and dialogue by scene</source>
        <translation>Länge und Dialog nach Szene</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Handlung</translation>
    </message>
    <message>
        <source>Narration</source>
        <translation>Erzähltext</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>Dialog</translation>
    </message>
</context>
<context>
    <name>stet::PagePreview</name>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>The first pages</source>
        <translation>Die ersten Seiten</translation>
    </message>
    <message>
        <source>Setting the pages…</source>
        <translation>Seiten werden gesetzt…</translation>
    </message>
    <message>
        <source>Preview, %L1 of %L2</source>
        <translation>Vorschau, %L1 von %L2</translation>
    </message>
</context>
<context>
    <name>stet::PanelBar</name>
    <message>
        <source>+ Advisor</source>
        <translation>+ Berater</translation>
    </message>
    <message>
        <source>Panel of advisors</source>
        <translation>Beraterrunde</translation>
    </message>
    <message>
        <source>Choose advisors</source>
        <translation>Berater wählen</translation>
    </message>
    <message>
        <source>What to review</source>
        <translation>Umfang des Lektorats</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&amp;Remove from Panel</source>
        <translation>Aus der Runde &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Edit Advisors…</source>
        <translation>Berater &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Runden</translation>
    </message>
    <message>
        <source>&amp;Save This Panel…</source>
        <translation>Diese Runde &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Forget “%1”</source>
        <translation>„%1“ &amp;vergessen</translation>
    </message>
    <message>
        <source>Save This Panel</source>
        <translation>Diese Runde speichern</translation>
    </message>
    <message>
        <source>A name for these advisors together:</source>
        <translation>Ein Name für diese Beraterrunde:</translation>
    </message>
</context>
<context>
    <name>stet::PresenceChart</name>
    <message>
        <source>Who appears where</source>
        <translation>Wer wo auftritt</translation>
    </message>
</context>
<context>
    <name>stet::PreviewDialog</name>
    <message>
        <source>Request %1 of %2</source>
        <translation>Anfrage %1 von %2</translation>
    </message>
</context>
<context>
    <name>stet::ProposalCard</name>
    <message>
        <source>The rewrite</source>
        <translation>Die Umformulierung</translation>
    </message>
    <message>
        <source>The model left your words as they are.</source>
        <translation>Das Modell hat Ihre Worte unverändert gelassen.</translation>
    </message>
    <message numerus="yes">
        <source>Choose among %n change(s)</source>
        <translation>
            <numerusform>Aus %n Änderung wählen</numerusform>
            <numerusform>Aus %n Änderungen wählen</numerusform>
        </translation>
    </message>
    <message>
        <source>What the deliberation found</source>
        <translation>Was die Beratung ergab</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Accept %1 of %2</source>
        <translation>%1 von %2 annehmen</translation>
    </message>
    <message>
        <source>Instead: %1</source>
        <translation>Stattdessen: %1</translation>
    </message>
    <message>
        <source>Stet</source>
        <translation>Stet</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Try Again…</source>
        <translation>Noch einmal…</translation>
    </message>
    <message>
        <source>Keep my words</source>
        <translation>Meine Worte behalten</translation>
    </message>
    <message>
        <source>Proposed: %1</source>
        <translation>Vorschlag: %1</translation>
    </message>
    <message>
        <source>Stet found no number, name, negation, quotation or link changed.</source>
        <translation>Stet fand keine Änderung an Zahlen, Namen, Verneinungen, Zitaten oder Links.</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Fassung %1</translation>
    </message>
    <message>
        <source>Only the first version was weighed.</source>
        <translation>Nur die erste Fassung wurde abgewogen.</translation>
    </message>
    <message>
        <source>Preview on the Page</source>
        <translation>Vorschau auf der Seite</translation>
    </message>
    <message>
        <source>Added: “%1”</source>
        <translation>Hinzugefügt: „%1“</translation>
    </message>
</context>
<context>
    <name>stet::ProtectedList</name>
    <message>
        <source>Word or phrase to protect</source>
        <translation>Zu schützendes Wort oder Wendung</translation>
    </message>
    <message>
        <source>Add a word or phrase, then Enter</source>
        <translation>Wort oder Wendung, dann Eingabetaste</translation>
    </message>
    <message>
        <source>No note or rewrite can change these.</source>
        <translation>Keine Notiz und keine Umformulierung kann sie ändern.</translation>
    </message>
    <message>
        <source>PROTECTED WORDS</source>
        <translation>GESCHÜTZTE WÖRTER</translation>
    </message>
    <message>
        <source>“%1…”</source>
        <translation>„%1…“</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Stop protecting</source>
        <translation>Nicht mehr schützen</translation>
    </message>
    <message>
        <source>Stop protecting %1</source>
        <translation>%1 nicht mehr schützen</translation>
    </message>
</context>
<context>
    <name>stet::RepetitionsPage</name>
    <message>
        <source>Count Again</source>
        <translation>Neu zählen</translation>
    </message>
    <message>
        <source>Repetitions</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>Wendungen</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>Nothing is repeated often enough to list.</source>
        <translation>Nichts wiederholt sich oft genug für diese Liste.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln-mal</numerusform>
            <numerusform>%Ln-mal</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::ReplyController</name>
    <message>
        <source>A discussion lacks the reply of %1.</source>
        <translation>In einer Diskussion fehlt die Antwort von %1.</translation>
    </message>
</context>
<context>
    <name>stet::ReviewMenu</name>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Lektorieren</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Review Afres&amp;h</source>
        <translation>N&amp;eu lektorieren</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+R</source>
        <translation>Ctrl+Alt+Shift+R</translation>
    </message>
    <message>
        <source>Run &amp;Built-in Checks</source>
        <translation>&amp;Integrierte Prüfungen ausführen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>&amp;Cancel Review</source>
        <translation>Lektorat abbre&amp;chen</translation>
    </message>
    <message>
        <source>Shift+Esc</source>
        <translation>Shift+Esc</translation>
    </message>
    <message>
        <source>Show What Will Be S&amp;ent…</source>
        <translation>Zeigen, was gesende&amp;t wird…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+R</source>
        <translation>Ctrl+Alt+R</translation>
    </message>
    <message>
        <source>Cancelled after %1 of %2 sections; Review carries on from there</source>
        <translation>Nach %1 von %2 Abschnitten abgebrochen; „Lektorieren“ macht dort weiter</translation>
    </message>
    <message>
        <source>The review was cancelled</source>
        <translation>Das Lektorat wurde abgebrochen</translation>
    </message>
    <message>
        <source>&amp;What to Review</source>
        <translation>&amp;Umfang des Lektorats</translation>
    </message>
    <message>
        <source>Choose Ad&amp;visors…</source>
        <translation>&amp;Berater wählen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Ed&amp;it Advisors…</source>
        <translation>B&amp;erater bearbeiten…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+E</source>
        <translation>Ctrl+Alt+E</translation>
    </message>
    <message>
        <source>Edit Advisors…</source>
        <translation>Berater bearbeiten…</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>This chapter</source>
        <translation>Dieses Kapitel</translation>
    </message>
    <message>
        <source>Whole document</source>
        <translation>Ganzes Dokument</translation>
    </message>
    <message>
        <source>Alt+%1</source>
        <translation>Alt+%1</translation>
    </message>
    <message>
        <source>Select the words to review, or choose the chapter or the whole document.</source>
        <translation>Markieren Sie die Wörter für das Lektorat oder wählen Sie das Kapitel oder das ganze Dokument.</translation>
    </message>
    <message>
        <source>There is no text here to review yet.</source>
        <translation>Hier gibt es noch keinen Text zum Lektorieren.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln note(s) on what you have settled or protected.</source>
        <translation>
            <numerusform>%Ln Notiz zu bereits Geklärtem oder Geschütztem weggelassen.</numerusform>
            <numerusform>%Ln Notizen zu bereits Geklärtem oder Geschütztem weggelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was read</source>
        <translation>Nichts wurde gelesen</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Choose a Model…</source>
        <translation>Modell wählen…</translation>
    </message>
    <message>
        <source>Ask for Mor&amp;e</source>
        <translation>Um &amp;mehr bitten</translation>
    </message>
    <message>
        <source>Ctrl+Alt+N</source>
        <translation>Ctrl+Alt+N</translation>
    </message>
    <message>
        <source>&amp;Light: a few notes on a chapter</source>
        <translation>&amp;Leicht: wenige Notizen je Kapitel</translation>
    </message>
    <message>
        <source>&amp;Standard: four in 1,000 words</source>
        <translation>&amp;Normal: vier auf 1.000 Wörter</translation>
    </message>
    <message>
        <source>&amp;Thorough: ten in 1,000 words</source>
        <translation>&amp;Gründlich: zehn auf 1.000 Wörter</translation>
    </message>
    <message>
        <source>Advice on style, from each advisor</source>
        <translation>Rat zum Stil, je Berater</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier note(s) moved to the settled ones, from where you can restore them.</source>
        <translation>
            <numerusform>%Ln frühere Notiz steht jetzt bei den geklärten und lässt sich dort wiederherstellen.</numerusform>
            <numerusform>%Ln frühere Notizen stehen jetzt bei den geklärten und lassen sich dort wiederherstellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Them</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Review Under the New Brief</source>
        <translation>Lektorat nach dem neuen Briefing</translation>
    </message>
    <message>
        <source>Ctrl+Alt+B</source>
        <translation>Ctrl+Alt+B</translation>
    </message>
    <message>
        <source>Review with a Letter</source>
        <translation>Lektorat mit Gutachten</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+L</source>
        <translation>Ctrl+Alt+Shift+L</translation>
    </message>
    <message>
        <source>Read Them Again</source>
        <translation>Neu lesen lassen</translation>
    </message>
</context>
<context>
    <name>stet::ReviewProgressBar</name>
    <message>
        <source>Progress of the review</source>
        <translation>Fortschritt des Lektorats</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Wird gestartet</translation>
    </message>
</context>
<context>
    <name>stet::RewriteController</name>
    <message>
        <source>You have changed these words since. Undo brings the rewrite back.</source>
        <translation>Sie haben diese Wörter inzwischen geändert. „Rückgängig“ holt die Umformulierung zurück.</translation>
    </message>
    <message>
        <source>Rewrite</source>
        <translation>Umformulieren</translation>
    </message>
</context>
<context>
    <name>stet::RewriteForm</name>
    <message>
        <source>Tighten</source>
        <translation>Straffen</translation>
    </message>
    <message>
        <source>Clarify</source>
        <translation>Klären</translation>
    </message>
    <message>
        <source>Tighten it: say the same in fewer words.</source>
        <translation>Straffen: dasselbe mit weniger Worten sagen.</translation>
    </message>
    <message>
        <source>Clarify it: make it plain at a first reading.</source>
        <translation>Klären: beim ersten Lesen verständlich machen.</translation>
    </message>
    <message>
        <source>More &amp;Formal</source>
        <translation>&amp;Förmlicher</translation>
    </message>
    <message>
        <source>Make the tone more formal.</source>
        <translation>Den Ton förmlicher machen.</translation>
    </message>
    <message>
        <source>More &amp;Casual</source>
        <translation>&amp;Lockerer</translation>
    </message>
    <message>
        <source>Make the tone more casual.</source>
        <translation>Den Ton lockerer machen.</translation>
    </message>
    <message>
        <source>&amp;Warmer</source>
        <translation>&amp;Wärmer</translation>
    </message>
    <message>
        <source>Make the tone warmer.</source>
        <translation>Den Ton wärmer machen.</translation>
    </message>
    <message>
        <source>More &amp;Detached</source>
        <translation>&amp;Distanzierter</translation>
    </message>
    <message>
        <source>Make the tone more detached.</source>
        <translation>Den Ton distanzierter machen.</translation>
    </message>
    <message>
        <source>More &amp;Urgent</source>
        <translation>D&amp;ringlicher</translation>
    </message>
    <message>
        <source>Make the tone more urgent.</source>
        <translation>Den Ton dringlicher machen.</translation>
    </message>
    <message>
        <source>Change the Tone</source>
        <translation>Ton ändern</translation>
    </message>
    <message>
        <source>Your own instruction</source>
        <translation>Eigene Anweisung</translation>
    </message>
    <message>
        <source>Or your own instruction, then Enter</source>
        <translation>Oder eigene Anweisung, dann Eingabetaste</translation>
    </message>
</context>
<context>
    <name>stet::RewriteMenu</name>
    <message>
        <source>Re&amp;write…</source>
        <translation>&amp;Umformulieren…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+W</source>
        <translation>Ctrl+Shift+W</translation>
    </message>
    <message>
        <source>Rewrite</source>
        <translation>Umformulieren</translation>
    </message>
</context>
<context>
    <name>stet::RewritePage</name>
    <message>
        <source>Rewrite</source>
        <translation>Umformulieren</translation>
    </message>
    <message>
        <source>A rewrite needs a model: the built-in checks cannot write.</source>
        <translation>Zum Umformulieren braucht es ein Modell: Die integrierten Prüfungen können nicht schreiben.</translation>
    </message>
    <message>
        <source>Choose a Model…</source>
        <translation>Modell wählen…</translation>
    </message>
    <message>
        <source>The rewrite has ended.</source>
        <translation>Die Umformulierung ist beendet.</translation>
    </message>
    <message>
        <source>The rewrite has ended. Rewrite, in the Edit menu, shows it.</source>
        <translation>Die Umformulierung ist beendet. „Umformulieren“ im Menü „Bearbeiten“ zeigt sie an.</translation>
    </message>
</context>
<context>
    <name>stet::SaveBanners</name>
    <message>
        <source>Save as UTF-8</source>
        <translation>Als UTF-8 speichern</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Another program changed this file while you had unsaved work. Saving is paused, and both versions are in History.</source>
        <translation>Ein anderes Programm hat diese Datei geändert, während Sie ungespeicherte Änderungen hatten. Das Speichern pausiert, und beide Versionen stehen im Verlauf.</translation>
    </message>
    <message>
        <source>Another program changed “%1” while you had unsaved work in it. Saving is paused, and both versions are in History.</source>
        <translation>Ein anderes Programm hat „%1“ geändert, während Sie darin ungespeicherte Arbeit hatten. Das Speichern ist angehalten, und beide Fassungen stehen im Verlauf.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Use Theirs</source>
        <translation>Andere verwenden</translation>
    </message>
    <message>
        <source>Your Version and Theirs</source>
        <translation>Ihre Version und die andere</translation>
    </message>
    <message>
        <source>Struck words are only in your version. Underlined words are only in the file.</source>
        <translation>Durchgestrichenes steht nur in Ihrer Version, Unterstrichenes nur in der Datei.</translation>
    </message>
</context>
<context>
    <name>stet::SendGate</name>
    <message>
        <source>The built-in checks run on this computer, and send nothing.</source>
        <translation>Die integrierten Prüfungen laufen auf diesem Computer und senden nichts.</translation>
    </message>
    <message>
        <source>Go Ahead</source>
        <translation>Fortfahren</translation>
    </message>
    <message>
        <source>Show What Will Be Sent</source>
        <translation>Zeigen, was gesendet wird</translation>
    </message>
</context>
<context>
    <name>stet::SentenceChart</name>
    <message>
        <source>Sentence lengths</source>
        <translation>Satzlängen</translation>
    </message>
    <message>
        <source>The arrow keys select each sentence in the text.</source>
        <translation>Die Pfeiltasten markieren die Sätze im Text.</translation>
    </message>
    <message>
        <source>Narration</source>
        <translation>Erzähltext</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>Dialog</translation>
    </message>
    <message numerus="yes">
        <source>Over %n word(s)</source>
        <translation>
            <numerusform>Über %n Wort</numerusform>
            <numerusform>Über %n Wörter</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::SideFile</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>stet::SidePanel</name>
    <message>
        <source>Side panel</source>
        <translation>Seitenleiste</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>stet::SideTabs</name>
    <message>
        <source>Ask</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>As&amp;k the Manuscript</source>
        <translation>Manuskr&amp;ipt befragen</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>New Con&amp;versation</source>
        <translation>Neues &amp;Gespräch</translation>
    </message>
    <message>
        <source>Ctrl+Alt+K</source>
        <translation>Ctrl+Alt+K</translation>
    </message>
    <message>
        <source>Pacing and &amp;Cast</source>
        <translation>&amp;Tempo und Figuren</translation>
    </message>
    <message>
        <source>Ctrl+Alt+C</source>
        <translation>Ctrl+Alt+C</translation>
    </message>
    <message>
        <source>Pacing and cast</source>
        <translation>Tempo und Figuren</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>Briefing</translation>
    </message>
    <message>
        <source>&amp;Brief</source>
        <translation>&amp;Briefing</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>&amp;Interview Me</source>
        <translation>&amp;Interview führen</translation>
    </message>
    <message>
        <source>Ctrl+Alt+I</source>
        <translation>Ctrl+Alt+I</translation>
    </message>
    <message>
        <source>Insert the Brief’s Out&amp;line</source>
        <translation>G&amp;liederung aus dem Briefing einfügen</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+I</source>
        <translation>Ctrl+Alt+Shift+I</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation>Ctrl+Shift+H</translation>
    </message>
    <message>
        <source>&amp;Keep a Version…</source>
        <translation>Version fest&amp;halten…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+K</source>
        <translation>Ctrl+Shift+K</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>St&amp;atistics</source>
        <translation>&amp;Zahlen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>Stor&amp;y</source>
        <translation>Gesc&amp;hichte</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Y</source>
        <translation>Ctrl+Alt+Y</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>&amp;Repetitions</source>
        <translation>&amp;Wiederholungen</translation>
    </message>
    <message>
        <source>Ctrl+Alt+U</source>
        <translation>Ctrl+Alt+U</translation>
    </message>
    <message>
        <source>Repetitions</source>
        <translation>Wiederholungen</translation>
    </message>
</context>
<context>
    <name>stet::SourceFile</name>
    <message>
        <source>The file cannot be read again while there are unsaved changes.</source>
        <translation>Die Datei kann nicht neu eingelesen werden, solange es ungespeicherte Änderungen gibt.</translation>
    </message>
    <message>
        <source>Save or undo them first.</source>
        <translation>Speichern Sie sie zuerst oder machen Sie sie rückgängig.</translation>
    </message>
    <message>
        <source>Recover Unsaved Text</source>
        <translation>Ungespeicherten Text wiederherstellen</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
</context>
<context>
    <name>stet::SpellingTools</name>
    <message>
        <source>Check &amp;Spelling as You Type</source>
        <translation>&amp;Rechtschreibung beim Tippen prüfen</translation>
    </message>
    <message>
        <source>Shift+F7</source>
        <translation>Shift+F7</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Checks and Word Lists…</source>
        <translation>&amp;Prüfungen und Wortlisten…</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>Choose a Language…</source>
        <translation>Sprache wählen…</translation>
    </message>
</context>
<context>
    <name>stet::StatisticsPanel</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%1&#xa0;×%L2</source>
        <translation>%1&#xa0;×%L2</translation>
    </message>
    <message>
        <source>Readability needs at least fifty words of English.</source>
        <translation>Die Lesbarkeit braucht mindestens fünfzig Wörter auf Englisch.</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>Sehr leicht</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Fairly easy</source>
        <translation>Eher leicht</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Fairly hard</source>
        <translation>Eher schwer</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Sehr schwer</translation>
    </message>
    <message>
        <source>Flesch reading ease %1 of 100, US school grade %2. Both go by the length of words and sentences alone.</source>
        <translation>Flesch-Index %1 von 100, US-Klassenstufe %2. Beide beruhen allein auf Wort- und Satzlänge.</translation>
    </message>
    <message>
        <source>Click a bar to go to its sentence.</source>
        <translation>Ein Klick auf einen Balken führt zum Satz.</translation>
    </message>
    <message numerus="yes">
        <source>Each bar is the longest of %n sentence(s). Click one.</source>
        <translation>
            <numerusform>Jeder Balken ist der längste von %n Satz. Klicken Sie auf einen.</numerusform>
            <numerusform>Jeder Balken ist der längste von %n Sätzen. Klicken Sie auf einen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s): %1</source>
        <translation>
            <numerusform>%n Wort: %1</numerusform>
            <numerusform>%n Wörter: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::StatusLine</name>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
</context>
<context>
    <name>stet::Store</name>
    <message>
        <source>You can still edit and save.</source>
        <translation>Sie können weiter bearbeiten und speichern.</translation>
    </message>
</context>
<context>
    <name>stet::StoryPage</name>
    <message>
        <source>Read the Story</source>
        <translation>Geschichte lesen</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>People and places</source>
        <translation>Figuren und Orte</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Summaries and facts need a model.</source>
        <translation>Zusammenfassungen und Fakten brauchen ein Modell.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Choose a Model…</source>
        <translation>Modell wählen…</translation>
    </message>
    <message>
        <source>Read Afresh</source>
        <translation>Neu lesen</translation>
    </message>
    <message>
        <source>Read the Rest</source>
        <translation>Den Rest lesen</translation>
    </message>
</context>
<context>
    <name>stet::SubjectList</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Find or add a name</source>
        <translation>Namen suchen oder hinzufügen</translation>
    </message>
    <message>
        <source>People and places</source>
        <translation>Figuren und Orte</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fact(s)</source>
        <translation>
            <numerusform>%Ln Fakt</numerusform>
            <numerusform>%Ln Fakten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::SubjectView</name>
    <message>
        <source>Facts</source>
        <translation>Fakten</translation>
    </message>
    <message>
        <source>Undo My Corrections</source>
        <translation>Meine Korrekturen zurücknehmen</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>Also called</source>
        <translation>Auch genannt</translation>
    </message>
    <message>
        <source>Other names, with commas between them</source>
        <translation>Weitere Namen, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Your notes</source>
        <translation>Ihre Anmerkungen</translation>
    </message>
    <message>
        <source>The advisors take these as true</source>
        <translation>Die Berater nehmen sie als wahr</translation>
    </message>
    <message>
        <source>All Names</source>
        <translation>Alle Namen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Your correction</source>
        <translation>Ihre Korrektur</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Strike Out</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>stet::SynonymMenu</name>
    <message>
        <source>S&amp;ynonyms…</source>
        <translation>S&amp;ynonyme…</translation>
    </message>
    <message>
        <source>Ctrl+F7</source>
        <translation>Ctrl+F7</translation>
    </message>
    <message>
        <source>S&amp;ynonyms</source>
        <translation>S&amp;ynonyme</translation>
    </message>
    <message>
        <source>Put the caret in a word to see its synonyms.</source>
        <translation>Setzen Sie den Cursor in ein Wort, um seine Synonyme zu sehen.</translation>
    </message>
    <message>
        <source>Looking for synonyms…</source>
        <translation>Synonyme werden gesucht…</translation>
    </message>
    <message>
        <source>No synonyms for “%1”</source>
        <translation>Keine Synonyme für „%1“</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Synonym</source>
        <translation>Synonym</translation>
    </message>
</context>
<context>
    <name>stet::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Once the story has been read, this tells what happens in each chapter, and when.</source>
        <translation>Sobald die Geschichte gelesen ist, steht hier, was in jedem Kapitel geschieht und wann.</translation>
    </message>
    <message>
        <source>Go There</source>
        <translation>Zur Stelle</translation>
    </message>
</context>
<context>
    <name>stet::Tr</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>“%1” has not been spelt out yet. Give its meaning at this first use, with the initials in brackets.</source>
        <translation>„%1“ wurde noch nicht ausgeschrieben. Nennen Sie hier beim ersten Gebrauch die Bedeutung, mit der Abkürzung in Klammern.</translation>
    </message>
    <message>
        <source>Undefined abbreviations</source>
        <translation>Unerklärte Abkürzungen</translation>
    </message>
    <message>
        <source>Initials that are used before they are spelt out</source>
        <translation>Abkürzungen, die verwendet werden, bevor sie ausgeschrieben sind</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Kongruenz</translation>
    </message>
    <message>
        <source>Neighbouring words that cannot go together: “he have”, “more better”</source>
        <translation>Benachbarte Wörter, die nicht zusammenpassen: „he have“, „more better“</translation>
    </message>
    <message>
        <source>“%1” opens with a vowel sound, so it takes “an”. The sound decides, not the letter.</source>
        <translation>„%1“ beginnt mit einem Vokallaut, also steht „an“. Der Laut entscheidet, nicht der Buchstabe.</translation>
    </message>
    <message>
        <source>“%1” opens with a consonant sound, so it takes “a”. The sound decides, not the letter.</source>
        <translation>„%1“ beginnt mit einem Konsonantenlaut, also steht „a“. Der Laut entscheidet, nicht der Buchstabe.</translation>
    </message>
    <message>
        <source>A or an</source>
        <translation>„a“ oder „an“</translation>
    </message>
    <message>
        <source>The wrong article for the next sound: “a hour”, “an unit”</source>
        <translation>Der falsche Artikel für den folgenden Laut: „a hour“, „an unit“</translation>
    </message>
    <message>
        <source>“I” is a capital wherever it stands.</source>
        <translation>„I“ wird immer großgeschrieben.</translation>
    </message>
    <message>
        <source>A sentence opens with a capital letter.</source>
        <translation>Ein Satz beginnt mit einem Großbuchstaben.</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>Großschreibung</translation>
    </message>
    <message>
        <source>A sentence, or “I”, without its capital</source>
        <translation>Ein Satzanfang oder „I“ ohne Großbuchstaben</translation>
    </message>
    <message>
        <source>Readers have met “%1” so often that they no longer see it. What would you say if you were the first to notice this?</source>
        <translation>Leser sind „%1“ so oft begegnet, dass sie es nicht mehr sehen. Wie würden Sie es sagen, wenn es vor Ihnen niemand bemerkt hätte?</translation>
    </message>
    <message>
        <source>Clichés</source>
        <translation>Klischees</translation>
    </message>
    <message>
        <source>Images and phrases worn smooth by use</source>
        <translation>Abgegriffene Bilder und Wendungen</translation>
    </message>
    <message>
        <source>Commas</source>
        <translation>Kommas</translation>
    </message>
    <message>
        <source>A comma that the sense needs, as after an opening “However”</source>
        <translation>Ein Komma, das der Sinn verlangt, etwa nach einleitendem „However“</translation>
    </message>
    <message>
        <source>Confused words</source>
        <translation>Verwechselte Wörter</translation>
    </message>
    <message>
        <source>A word in place of one that sounds like it: “its” and “it’s”, “then” and “than”</source>
        <translation>Ein Wort anstelle eines ähnlich klingenden: „its“ und „it’s“, „then“ und „than“</translation>
    </message>
    <message numerus="yes">
        <source>This text has “%1” in %n other place(s). Either may be right, but a reader notices the change.</source>
        <translation>
            <numerusform>In diesem Text steht „%1“ an %n anderen Stelle. Beides kann richtig sein, aber der Wechsel fällt auf.</numerusform>
            <numerusform>In diesem Text steht „%1“ an %n anderen Stellen. Beides kann richtig sein, aber der Wechsel fällt auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>Consistency</source>
        <translation>Einheitlichkeit</translation>
    </message>
    <message>
        <source>One word spelt or hyphenated in two ways: “e-mail” and “email”</source>
        <translation>Ein Wort in zwei Schreibweisen: „e-mail“ und „email“</translation>
    </message>
    <message>
        <source>“%1” is written twice. The eye skips the second, so this slip is easy to miss.</source>
        <translation>„%1“ steht doppelt. Das Auge überspringt das zweite, daher übersieht man den Fehler leicht.</translation>
    </message>
    <message>
        <source>Doubled words</source>
        <translation>Doppelte Wörter</translation>
    </message>
    <message>
        <source>A word typed twice: “the the”</source>
        <translation>Ein zweimal getipptes Wort: „the the“</translation>
    </message>
    <message numerus="yes">
        <source>“%1” came %n word(s) ago. The ear catches the repeat and listens for a reason.</source>
        <translation>
            <numerusform>„%1“ stand schon %n Wort zuvor. Das Ohr bemerkt die Wiederholung und sucht nach einem Grund.</numerusform>
            <numerusform>„%1“ stand schon %n Wörter zuvor. Das Ohr bemerkt die Wiederholung und sucht nach einem Grund.</numerusform>
        </translation>
    </message>
    <message>
        <source>Echoes</source>
        <translation>Echos</translation>
    </message>
    <message>
        <source>A striking word used again within a few words</source>
        <translation>Ein auffälliges Wort, das kurz darauf wiederkehrt</translation>
    </message>
    <message>
        <source>“%1” has us watch someone noticing. Give the thing itself, and the reader notices it with them.</source>
        <translation>„%1“ lässt uns jemandem beim Wahrnehmen zusehen. Zeigen Sie die Sache selbst, dann nimmt der Leser sie mit wahr.</translation>
    </message>
    <message>
        <source>Filter words</source>
        <translation>Filterwörter</translation>
    </message>
    <message>
        <source>A character’s senses set between reader and scene: “she could hear”</source>
        <translation>Die Sinne einer Figur zwischen Leser und Szene: „she could hear“</translation>
    </message>
    <message>
        <source>“%1” hedges twice. One hedge is caution; a second sounds as if you did not believe it.</source>
        <translation>„%1“ schränkt doppelt ein. Einmal ist Vorsicht; zweimal klingt, als glaubten Sie selbst nicht daran.</translation>
    </message>
    <message>
        <source>Hedges</source>
        <translation>Abschwächungen</translation>
    </message>
    <message>
        <source>Doubt piled on doubt: “might possibly”, “seems to suggest”</source>
        <translation>Zweifel auf Zweifel: „might possibly“, „seems to suggest“</translation>
    </message>
    <message>
        <source>Hyphens</source>
        <translation>Bindestriche</translation>
    </message>
    <message>
        <source>Words that act as one before a noun: “a ten-year-old boat”</source>
        <translation>Wörter, die vor einem Substantiv eine Einheit bilden: „a ten-year-old boat“</translation>
    </message>
    <message>
        <source>Intensifiers</source>
        <translation>Verstärker</translation>
    </message>
    <message>
        <source>Emphasis that weakens: “really very”, “totally unique”</source>
        <translation>Nachdruck, der schwächt: „really very“, „totally unique“</translation>
    </message>
    <message numerus="yes">
        <source>This sentence runs to %n word(s), and the reader must carry its start to its end. Is there a place for a full stop?</source>
        <translation>
            <numerusform>Dieser Satz hat %n Wort, und der Leser muss den Anfang bis zum Ende im Kopf behalten. Ist irgendwo Platz für einen Punkt?</numerusform>
            <numerusform>Dieser Satz hat %n Wörter, und der Leser muss den Anfang bis zum Ende im Kopf behalten. Ist irgendwo Platz für einen Punkt?</numerusform>
        </translation>
    </message>
    <message>
        <source>Long sentences</source>
        <translation>Lange Sätze</translation>
    </message>
    <message>
        <source>More words than a reader can hold without a rest</source>
        <translation>Mehr Wörter, als ein Leser ohne Pause fassen kann</translation>
    </message>
    <message>
        <source>“%1” names the feeling and leaves the reader outside it. What would we see them do?</source>
        <translation>„%1“ benennt das Gefühl und lässt den Leser außen vor. Was würden wir die Figur tun sehen?</translation>
    </message>
    <message>
        <source>Named feelings</source>
        <translation>Benannte Gefühle</translation>
    </message>
    <message>
        <source>An emotion stated where it could be shown: “felt very sad”</source>
        <translation>Ein Gefühl, das behauptet statt gezeigt wird: „felt very sad“</translation>
    </message>
    <message numerus="yes">
        <source>“%1” opens %n sentence(s) in a row. Unless you want the drumbeat, turn one around or join two.</source>
        <translation>
            <numerusform>„%1“ eröffnet %n Satz in Folge. Wenn Sie den Trommelschlag nicht wollen, stellen Sie einen um oder verbinden Sie zwei.</numerusform>
            <numerusform>„%1“ eröffnet %n Sätze in Folge. Wenn Sie den Trommelschlag nicht wollen, stellen Sie einen um oder verbinden Sie zwei.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sentence openings</source>
        <translation>Satzanfänge</translation>
    </message>
    <message>
        <source>A run of sentences that open with the same word</source>
        <translation>Mehrere Sätze in Folge, die mit demselben Wort beginnen</translation>
    </message>
    <message>
        <source>Two marks stand where one is needed.</source>
        <translation>Hier stehen zwei Zeichen, wo eines genügt.</translation>
    </message>
    <message>
        <source>The sentence runs on into its dialogue tag, so the speech ends with a comma.</source>
        <translation>Der Satz geht im Begleitsatz weiter, daher endet die Rede mit einem Komma.</translation>
    </message>
    <message>
        <source>The paragraph’s last sentence has no full stop.</source>
        <translation>Dem letzten Satz des Absatzes fehlt der Punkt.</translation>
    </message>
    <message>
        <source>Punctuation</source>
        <translation>Zeichensetzung</translation>
    </message>
    <message>
        <source>A mark typed twice, or a full stop that is misplaced or missing</source>
        <translation>Ein doppeltes Zeichen oder ein Punkt, der fehlt oder falsch steht</translation>
    </message>
    <message>
        <source>“%1” says one thing twice, and is stronger said once.</source>
        <translation>„%1“ sagt dasselbe zweimal; einmal gesagt ist es stärker.</translation>
    </message>
    <message>
        <source>Redundancy</source>
        <translation>Redundanz</translation>
    </message>
    <message>
        <source>A thing said twice: “end result”, “nodded his head”</source>
        <translation>Zweimal Gesagtes: „end result“, „nodded his head“</translation>
    </message>
    <message>
        <source>There are two spaces here, where one is enough.</source>
        <translation>Hier stehen zwei Leerzeichen, wo eines genügt.</translation>
    </message>
    <message>
        <source>A bracket sits tight against the words inside it.</source>
        <translation>Eine Klammer steht direkt an den Wörtern, die sie umschließt.</translation>
    </message>
    <message>
        <source>“%1” follows its word directly, with no space before it.</source>
        <translation>„%1“ folgt direkt auf das Wort, ohne Leerzeichen davor.</translation>
    </message>
    <message>
        <source>A space is missing, so two words run together.</source>
        <translation>Ein Leerzeichen fehlt, sodass zwei Wörter zusammenlaufen.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>A space too many or too few around words and punctuation</source>
        <translation>Ein Leerzeichen zu viel oder zu wenig bei Wörtern und Satzzeichen</translation>
    </message>
    <message>
        <source>Elsewhere this name is spelt “%1”.</source>
        <translation>An anderer Stelle wird dieser Name „%1“ geschrieben.</translation>
    </message>
    <message>
        <source>“%1” is the American spelling, and this text is in British English.</source>
        <translation>„%1“ ist die amerikanische Schreibweise, dieser Text aber in britischem Englisch.</translation>
    </message>
    <message>
        <source>“%1” is the British spelling, and this text is in American English.</source>
        <translation>„%1“ ist die britische Schreibweise, dieser Text aber in amerikanischem Englisch.</translation>
    </message>
    <message>
        <source>“%1” is a name, or is made from one, so it takes a capital.</source>
        <translation>„%1“ ist ein Name oder von einem abgeleitet und wird daher großgeschrieben.</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary or in your word lists.</source>
        <translation>„%1“ steht weder im Wörterbuch noch in Ihren Wortlisten.</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>Rechtschreibung</translation>
    </message>
    <message>
        <source>Words that no dictionary has, and slips in the manuscript’s own names</source>
        <translation>Wörter, die kein Wörterbuch kennt, und Tippfehler in den Namen des Manuskripts</translation>
    </message>
    <message>
        <source>This bracket has no partner in its paragraph, so the reader cannot tell what it holds.</source>
        <translation>Dieser Klammer fehlt im Absatz das Gegenstück, sodass unklar bleibt, was sie umschließt.</translation>
    </message>
    <message>
        <source>This quotation mark has no partner, so the reader cannot tell which words are quoted.</source>
        <translation>Diesem Anführungszeichen fehlt das Gegenstück, sodass unklar bleibt, was zitiert wird.</translation>
    </message>
    <message>
        <source>Unpaired marks</source>
        <translation>Unpaarige Zeichen</translation>
    </message>
    <message>
        <source>A quotation mark or a bracket without its partner</source>
        <translation>Ein Anführungszeichen oder eine Klammer ohne Gegenstück</translation>
    </message>
    <message>
        <source>Unsupported claims</source>
        <translation>Unbelegte Behauptungen</translation>
    </message>
    <message>
        <source>Appeals to everyone or to no one: “everyone knows”, “studies show”</source>
        <translation>Berufung auf alle oder niemanden: „everyone knows“, „studies show“</translation>
    </message>
    <message>
        <source>“%1” is the long way round. Fewer words bring the reader to the point sooner.</source>
        <translation>„%1“ ist ein Umweg. Weniger Wörter bringen den Leser schneller zum Punkt.</translation>
    </message>
    <message>
        <source>Wordiness</source>
        <translation>Weitschweifigkeit</translation>
    </message>
    <message>
        <source>Several words where one would do: “due to the fact that”</source>
        <translation>Mehrere Wörter, wo eines genügt: „due to the fact that“</translation>
    </message>
    <message>
        <source>The dictionary %1 cannot be read: %2.</source>
        <translation>Das Wörterbuch %1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>The dictionary %1 is damaged: its first line should count its words.</source>
        <translation>Das Wörterbuch %1 ist beschädigt: In der ersten Zeile müsste die Zahl seiner Wörter stehen.</translation>
    </message>
    <message>
        <source>Install it again.</source>
        <translation>Installieren Sie es erneut.</translation>
    </message>
    <message>
        <source>The dictionary %1 is in an unknown encoding, %2.</source>
        <translation>Das Wörterbuch %1 hat eine unbekannte Kodierung: %2.</translation>
    </message>
    <message>
        <source>Spelling is not checked, because no dictionary for %1 is installed.</source>
        <translation>Die Rechtschreibung wird nicht geprüft, weil kein Wörterbuch für %1 installiert ist.</translation>
    </message>
    <message>
        <source>Install its Hunspell dictionary, or choose another language.</source>
        <translation>Installieren Sie das Hunspell-Wörterbuch oder wählen Sie eine andere Sprache.</translation>
    </message>
    <message>
        <source>Spelling is not checked, because the language could not be told.</source>
        <translation>Die Rechtschreibung wird nicht geprüft, weil die Sprache nicht erkannt wurde.</translation>
    </message>
    <message>
        <source>Choose the document’s language.</source>
        <translation>Wählen Sie die Sprache des Dokuments.</translation>
    </message>
    <message>
        <source>List the runs, or report every call of one.</source>
        <translation>Die Läufe auflisten oder alle Aufrufe eines Laufs zeigen.</translation>
    </message>
    <message>
        <source>List the advisors.</source>
        <translation>Die Berater auflisten.</translation>
    </message>
    <message>
        <source>Line %1 is not a JSON object with a “quote”.</source>
        <translation>Zeile %1 ist kein JSON-Objekt mit „quote“.</translation>
    </message>
    <message>
        <source>Place quotes, given one JSON object a line on standard input.</source>
        <translation>Zitate verorten, je ein JSON-Objekt pro Zeile der Standardeingabe.</translation>
    </message>
    <message>
        <source>The language for the built-in checks, such as en-GB.</source>
        <translation>Die Sprache für die integrierten Prüfungen, etwa en-GB.</translation>
    </message>
    <message>
        <source>Built-in rules to leave out, with commas between them.</source>
        <translation>Auszulassende integrierte Regeln, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>A list of words that spelling accepts.</source>
        <translation>Eine Liste von Wörtern, die als richtig gelten.</translation>
    </message>
    <message>
        <source>“%1” is not the tag of a language.</source>
        <translation>„%1“ ist kein Sprachkürzel.</translation>
    </message>
    <message>
        <source>Give one such as en-GB, en-US or de.</source>
        <translation>Geben Sie eines wie en-GB, en-US oder de an.</translation>
    </message>
    <message>
        <source>There is no rule “%1”.</source>
        <translation>Es gibt keine Regel „%1“.</translation>
    </message>
    <message>
        <source>The rules are: %1.</source>
        <translation>Die Regeln sind: %1.</translation>
    </message>
    <message>
        <source>builtin, ollama, anthropic, openai or compatible.</source>
        <translation>builtin, ollama, anthropic, openai oder compatible.</translation>
    </message>
    <message>
        <source>The provider’s name for the model.</source>
        <translation>Der Name des Modells beim Anbieter.</translation>
    </message>
    <message>
        <source>The server’s root; for openai and compatible it ends in /v1.</source>
        <translation>Die Basisadresse des Servers; bei openai und compatible endet sie auf /v1.</translation>
    </message>
    <message>
        <source>Send nothing beyond this computer.</source>
        <translation>Nichts über diesen Computer hinaus senden.</translation>
    </message>
    <message>
        <source>text, json or md.</source>
        <translation>text, json oder md.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>Run the built-in checks once the window is open.</source>
        <translation>Die integrierten Prüfungen ausführen, sobald das Fenster offen ist.</translation>
    </message>
    <message>
        <source>See stet --help.</source>
        <translation>Siehe stet --help.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>Usage: stet [FILE…]       Open the window
       stet COMMAND …     Work without one

Commands:</source>
        <translation>Aufruf: stet [DATEI…]      Das Fenster öffnen
        stet BEFEHL …      Ohne Fenster arbeiten

Befehle:</translation>
    </message>
    <message>
        <source>stet COMMAND --help shows a command’s own options.</source>
        <translation>stet BEFEHL --help zeigt die Optionen eines Befehls.</translation>
    </message>
    <message>
        <source>There is no provider called “%1”: it is builtin, ollama, anthropic, openai or compatible.</source>
        <translation>Es gibt keinen Anbieter „%1“: Möglich sind builtin, ollama, anthropic, openai und compatible.</translation>
    </message>
    <message>
        <source>Usage: stet %1 [OPTIONS].</source>
        <translation>Aufruf: stet %1 [OPTIONEN].</translation>
    </message>
    <message>
        <source>There is no format called “%1”: it is text, json or md.</source>
        <translation>Es gibt kein Format „%1“: Möglich sind text, json und md.</translation>
    </message>
    <message>
        <source>The result could not be written to standard output.</source>
        <translation>Das Ergebnis konnte nicht in die Standardausgabe geschrieben werden.</translation>
    </message>
    <message>
        <source>Usage: stet %1 [OPTIONS]</source>
        <translation>Aufruf: stet %1 [OPTIONEN]</translation>
    </message>
    <message>
        <source>runs in the cloud</source>
        <translation>läuft in der Cloud</translation>
    </message>
    <message>
        <source>The built-in checks use no model. Give --provider to list another’s.</source>
        <translation>Die integrierten Prüfungen verwenden kein Modell. Mit --provider sehen Sie die Modelle eines anderen Anbieters.</translation>
    </message>
    <message>
        <source>%1 lists no chat models.</source>
        <translation>%1 führt keine Chatmodelle auf.</translation>
    </message>
    <message>
        <source>List a provider’s chat models.</source>
        <translation>Die Chatmodelle eines Anbieters auflisten.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>Insgesamt: %1</translation>
    </message>
    <message>
        <source>Cast:</source>
        <translation>Figuren:</translation>
    </message>
    <message numerus="yes">
        <source>%n scene(s)</source>
        <translation>
            <numerusform>%n Szene</numerusform>
            <numerusform>%n Szenen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chapter(s)</source>
        <translation>
            <numerusform>%n Kapitel</numerusform>
            <numerusform>%n Kapitel</numerusform>
        </translation>
    </message>
    <message>
        <source>List the scenes or chapters, and the cast.</source>
        <translation>Die Szenen oder Kapitel und die Figuren auflisten.</translation>
    </message>
    <message>
        <source>“%1” is not a range in this text.</source>
        <translation>„%1“ ist kein Bereich in diesem Text.</translation>
    </message>
    <message>
        <source>Give START:END, with START before END and END at most %1.</source>
        <translation>Geben Sie START:END an, mit START vor END und END höchstens %1.</translation>
    </message>
    <message>
        <source>Give --advisors or --panel, not both.</source>
        <translation>Geben Sie --advisors oder --panel an, nicht beides.</translation>
    </message>
    <message>
        <source>“%1” is empty, so there is nothing to review.</source>
        <translation>„%1“ ist leer, es gibt also nichts zu lektorieren.</translation>
    </message>
    <message>
        <source>The built-in checks run on this computer, and send nothing.</source>
        <translation>Die integrierten Prüfungen laufen auf diesem Computer und senden nichts.</translation>
    </message>
    <message>
        <source>===== Request %1: %L2 characters, about %L3 tokens =====</source>
        <translation>===== Anfrage %1: %L2 Zeichen, etwa %L3 Tokens =====</translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) with %L1 words, about %L2 tokens in all, would go to %3 at %4. Nothing was sent.</source>
        <translation>
            <numerusform>%n Anfrage mit %L1 Wörtern, insgesamt etwa %L2 Tokens, ginge an %3 bei %4. Es wurde nichts gesendet.</numerusform>
            <numerusform>%n Anfragen mit %L1 Wörtern, insgesamt etwa %L2 Tokens, gingen an %3 bei %4. Es wurde nichts gesendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Estimated cost: $%L1.</source>
        <translation>Geschätzte Kosten: %L1 $.</translation>
    </message>
    <message numerus="yes">
        <source>Trying again in %n second(s).</source>
        <translation>
            <numerusform>Neuer Versuch in %n Sekunde.</numerusform>
            <numerusform>Neuer Versuch in %n Sekunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Up to six ids, with commas between them.</source>
        <translation>Bis zu sechs IDs, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>A named panel, such as Fiction, instead of --advisors.</source>
        <translation>Eine benannte Runde, etwa Fiction, statt --advisors.</translation>
    </message>
    <message>
        <source>Review only this stretch, in code points.</source>
        <translation>Nur diesen Bereich lektorieren, in Codepunkten.</translation>
    </message>
    <message>
        <source>Do not have the advisors answer each other.</source>
        <translation>Die Berater nicht aufeinander antworten lassen.</translation>
    </message>
    <message>
        <source>Write no editorial letter after several sections.</source>
        <translation>Nach mehreren Abschnitten kein Gutachten schreiben.</translation>
    </message>
    <message>
        <source>Ignore stored results.</source>
        <translation>Gespeicherte Ergebnisse ignorieren.</translation>
    </message>
    <message>
        <source>Print what would be sent, and send no text.</source>
        <translation>Ausgeben, was gesendet würde, und keinen Text senden.</translation>
    </message>
    <message>
        <source>%1 at %2.</source>
        <translation>%1 bei %2.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Not located</source>
        <translation>Nicht verortet</translation>
    </message>
    <message>
        <source>built-in</source>
        <translation>integriert</translation>
    </message>
    <message>
        <source>major</source>
        <translation>wichtig</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Cut “%1”</source>
        <translation>„%1“ streichen</translation>
    </message>
    <message>
        <source>“%1” → “%2”</source>
        <translation>„%1“ → „%2“</translation>
    </message>
    <message>
        <source>Suggested: “%1”</source>
        <translation>Vorschlag: „%1“</translation>
    </message>
    <message>
        <source>%1 to %2, %3: %4</source>
        <translation>%1 an %2, %3: %4</translation>
    </message>
    <message>
        <source>Discussion</source>
        <translation>Diskussion</translation>
    </message>
    <message>
        <source>Nothing to add: %1.</source>
        <translation>Nichts anzumerken: %1.</translation>
    </message>
    <message>
        <source>It is a ZIP archive, as Word and OpenDocument files are, not text.</source>
        <translation>Es ist ein ZIP-Archiv, wie Word- und OpenDocument-Dateien, und kein Text.</translation>
    </message>
    <message>
        <source>It is an old or encrypted Word file, not text.</source>
        <translation>Es ist eine alte oder verschlüsselte Word-Datei und kein Text.</translation>
    </message>
    <message>
        <source>It is a PDF, not text.</source>
        <translation>Es ist ein PDF und kein Text.</translation>
    </message>
    <message>
        <source>Save it as plain text or Markdown first.</source>
        <translation>Speichern Sie die Datei zuerst als reinen Text oder Markdown.</translation>
    </message>
    <message>
        <source>It is a binary file, not text.</source>
        <translation>Es ist eine Binärdatei und kein Text.</translation>
    </message>
    <message>
        <source>Cannot open “%1”. %2</source>
        <translation>„%1“ kann nicht geöffnet werden. %2</translation>
    </message>
    <message>
        <source>“%1” could not be saved. %2</source>
        <translation>„%1“ konnte nicht gespeichert werden. %2</translation>
    </message>
    <message>
        <source>Your text is still here, and you can save it elsewhere.</source>
        <translation>Ihr Text ist noch da, und Sie können ihn woanders speichern.</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>Die Datei existiert nicht.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Es ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>Es ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>It is too large: the limit for a document is %1 MB.</source>
        <translation>Die Datei ist zu groß: Das Limit für ein Dokument ist %1 MB.</translation>
    </message>
    <message>
        <source>Split it into smaller files.</source>
        <translation>Teilen Sie sie in kleinere Dateien auf.</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>Die Datei ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>It has outgrown the limit of %1 MB, and could not be opened again.</source>
        <translation>Die Datei überschreitet das Limit von %1 MB und ließe sich nicht wieder öffnen.</translation>
    </message>
    <message>
        <source>The file’s encoding, %1, has no “%2”.</source>
        <translation>Die Kodierung der Datei, %1, kennt kein „%2“.</translation>
    </message>
    <message>
        <source>UTF-8 can hold every character.</source>
        <translation>UTF-8 kann jedes Zeichen aufnehmen.</translation>
    </message>
    <message>
        <source>It cannot be read as %1 without loss.</source>
        <translation>Die Datei lässt sich nicht verlustfrei als %1 lesen.</translation>
    </message>
    <message>
        <source>There is no API key for %1.</source>
        <translation>Es gibt keinen API-Schlüssel für %1.</translation>
    </message>
    <message>
        <source>Add one under “Choose a model”, or set %1.</source>
        <translation>Fügen Sie unter „Modell wählen“ einen hinzu oder setzen Sie %1.</translation>
    </message>
    <message>
        <source>The API key holds a space or a character that no key has.</source>
        <translation>Der API-Schlüssel enthält ein Leerzeichen oder ein Zeichen, das in keinem Schlüssel vorkommt.</translation>
    </message>
    <message>
        <source>Copy it again, with nothing around it.</source>
        <translation>Kopieren Sie ihn erneut, ohne etwas davor oder dahinter.</translation>
    </message>
    <message>
        <source>Stet will not send a key for %1 to %2.</source>
        <translation>Stet sendet einen Schlüssel für %1 nicht an %2.</translation>
    </message>
    <message>
        <source>Check the provider and its address.</source>
        <translation>Prüfen Sie den Anbieter und seine Adresse.</translation>
    </message>
    <message>
        <source>Stet will not send a key to %1 over plain HTTP, where others could read it.</source>
        <translation>Stet sendet keinen Schlüssel über einfaches HTTP an %1, wo andere ihn mitlesen könnten.</translation>
    </message>
    <message>
        <source>Use an https address, or allow it under “Choose a model”.</source>
        <translation>Verwenden Sie eine https-Adresse oder erlauben Sie es unter „Modell wählen“.</translation>
    </message>
    <message>
        <source>Choose a model on this computer, or turn offline mode off.</source>
        <translation>Wählen Sie ein Modell auf diesem Computer oder schalten Sie den Offlinemodus aus.</translation>
    </message>
    <message>
        <source>Stet is in offline mode, and %1 is not this computer.</source>
        <translation>Stet ist im Offlinemodus, und %1 ist nicht dieser Computer.</translation>
    </message>
    <message>
        <source>Stet is in offline mode, and “%1” is a cloud model.</source>
        <translation>Stet ist im Offlinemodus, und „%1“ ist ein Cloud-Modell.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>%1 kann nicht verwendet werden: %2.</translation>
    </message>
    <message>
        <source>Correct the file or remove it.</source>
        <translation>Korrigieren oder entfernen Sie die Datei.</translation>
    </message>
    <message>
        <source>The model did not give one vector for each text.</source>
        <translation>Das Modell hat nicht für jeden Text einen Vektor geliefert.</translation>
    </message>
    <message>
        <source>The server</source>
        <translation>Der Server</translation>
    </message>
    <message>
        <source>%1 cannot be reached at %2.</source>
        <translation>%1 ist unter %2 nicht erreichbar.</translation>
    </message>
    <message>
        <source>%1 did not accept the API key.</source>
        <translation>%1 hat den API-Schlüssel nicht akzeptiert.</translation>
    </message>
    <message>
        <source>The account has no credit left, or has reached its spending limit.</source>
        <translation>Das Konto hat kein Guthaben mehr oder sein Ausgabenlimit erreicht.</translation>
    </message>
    <message>
        <source>%1 has no model named “%2”.</source>
        <translation>%1 hat kein Modell namens „%2“.</translation>
    </message>
    <message>
        <source>%1 is busy or has a fault.</source>
        <translation>%1 ist ausgelastet oder gestört.</translation>
    </message>
    <message>
        <source>The text is too long for the context of “%1”.</source>
        <translation>Der Text ist zu lang für den Kontext von „%1“.</translation>
    </message>
    <message>
        <source>The reply was cut off at the model’s output limit.</source>
        <translation>Die Antwort wurde am Ausgabelimit des Modells abgeschnitten.</translation>
    </message>
    <message>
        <source>The model refused to answer.</source>
        <translation>Das Modell hat die Antwort verweigert.</translation>
    </message>
    <message>
        <source>The model’s reply broke its schema.</source>
        <translation>Die Antwort des Modells verletzt ihr Schema.</translation>
    </message>
    <message>
        <source>%1 could not serve the request.</source>
        <translation>%1 konnte die Anfrage nicht bearbeiten.</translation>
    </message>
    <message>
        <source>Start Ollama (“ollama serve”), or install it from ollama.com.</source>
        <translation>Starten Sie Ollama („ollama serve“) oder installieren Sie es von ollama.com.</translation>
    </message>
    <message>
        <source>Start the server, or check its address.</source>
        <translation>Starten Sie den Server oder prüfen Sie seine Adresse.</translation>
    </message>
    <message>
        <source>Check your connection and the server’s address.</source>
        <translation>Prüfen Sie Ihre Verbindung und die Adresse des Servers.</translation>
    </message>
    <message>
        <source>Sign in with “ollama signin”, or choose a model on this computer.</source>
        <translation>Melden Sie sich mit „ollama signin“ an oder wählen Sie ein Modell auf diesem Computer.</translation>
    </message>
    <message>
        <source>Check the key under “Choose a model”, or in %1.</source>
        <translation>Prüfen Sie den Schlüssel unter „Modell wählen“ oder in %1.</translation>
    </message>
    <message>
        <source>Add credit or raise the limit on the provider’s billing page.</source>
        <translation>Laden Sie auf der Abrechnungsseite des Anbieters Guthaben auf oder erhöhen Sie das Limit.</translation>
    </message>
    <message>
        <source>Download it with “ollama pull %1”, or choose another.</source>
        <translation>Laden Sie es mit „ollama pull %1“ herunter oder wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>Choose one from the provider’s list, which “stet models” prints.</source>
        <translation>Wählen Sie eines aus der Liste des Anbieters, die „stet models“ ausgibt.</translation>
    </message>
    <message>
        <source>Choose fewer advisors, or a model with a larger context.</source>
        <translation>Wählen Sie weniger Berater oder ein Modell mit größerem Kontext.</translation>
    </message>
    <message>
        <source>%1 answered with a redirect, which Stet never follows.</source>
        <translation>%1 hat mit einer Weiterleitung geantwortet, und denen folgt Stet nie.</translation>
    </message>
    <message>
        <source>If you trust the place that it leads to, give that address instead.</source>
        <translation>Wenn Sie dem Ziel vertrauen, geben Sie stattdessen dessen Adresse an.</translation>
    </message>
    <message>
        <source>%1 did not answer as a model server does (HTTP %2).</source>
        <translation>%1 hat nicht wie ein Modellserver geantwortet (HTTP %2).</translation>
    </message>
    <message>
        <source>Check the address, which should end in /v1.</source>
        <translation>Prüfen Sie die Adresse; sie sollte auf /v1 enden.</translation>
    </message>
    <message>
        <source>Check the address, which should be the server’s root.</source>
        <translation>Prüfen Sie die Adresse; sie sollte die Basisadresse des Servers sein.</translation>
    </message>
    <message>
        <source>The server sent nothing for %1 seconds.</source>
        <translation>Der Server hat %1 Sekunden lang nichts gesendet.</translation>
    </message>
    <message>
        <source>The server’s answer is larger than %1 MB.</source>
        <translation>Die Antwort des Servers ist größer als %1 MB.</translation>
    </message>
    <message>
        <source>The connection was lost before the reply was complete.</source>
        <translation>Die Verbindung brach ab, bevor die Antwort vollständig war.</translation>
    </message>
    <message>
        <source>it is not valid UTF-8</source>
        <translation>der Inhalt ist kein gültiges UTF-8</translation>
    </message>
    <message>
        <source>it is not JSON (%1 at byte %2)</source>
        <translation>der Inhalt ist kein JSON (%1 bei Byte %2)</translation>
    </message>
    <message>
        <source>it is not a JSON object</source>
        <translation>der Inhalt ist kein JSON-Objekt</translation>
    </message>
    <message>
        <source>it goes on after its JSON has ended</source>
        <translation>der Inhalt geht nach dem Ende des JSON weiter</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>der Inhalt ist leer</translation>
    </message>
    <message>
        <source>it stops in the middle of its JSON</source>
        <translation>der Inhalt bricht mitten im JSON ab</translation>
    </message>
    <message>
        <source>it is nested more than %1 levels deep</source>
        <translation>der Inhalt ist mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>its brackets do not match</source>
        <translation>die Klammern passen nicht zusammen</translation>
    </message>
    <message>
        <source>Built-in checks</source>
        <translation>Integrierte Prüfungen</translation>
    </message>
    <message>
        <source>Compatible server</source>
        <translation>Kompatibler Server</translation>
    </message>
    <message>
        <source>Give an address such as %1.</source>
        <translation>Geben Sie eine Adresse wie %1 an.</translation>
    </message>
    <message>
        <source>A compatible server has no address of its own.</source>
        <translation>Ein kompatibler Server hat keine Standardadresse.</translation>
    </message>
    <message>
        <source>A server’s address cannot hold a password or a query.</source>
        <translation>Die Adresse eines Servers darf weder Passwort noch Abfrage enthalten.</translation>
    </message>
    <message>
        <source>“%1” is not an HTTP address.</source>
        <translation>„%1“ ist keine HTTP-Adresse.</translation>
    </message>
    <message>
        <source>Models cannot be downloaded in offline mode.</source>
        <translation>Im Offlinemodus lassen sich keine Modelle herunterladen.</translation>
    </message>
    <message>
        <source>Turn it off for as long as the download takes.</source>
        <translation>Schalten Sie ihn für die Dauer des Downloads aus.</translation>
    </message>
    <message>
        <source>it stopped before the end</source>
        <translation>vorzeitig abgebrochen</translation>
    </message>
    <message>
        <source>“%1” could not be downloaded (%2).</source>
        <translation>„%1“ konnte nicht heruntergeladen werden (%2).</translation>
    </message>
    <message>
        <source>Check its name, your connection and the free space on the disk.</source>
        <translation>Prüfen Sie den Namen, Ihre Verbindung und den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>The reply had not ended after %1 minutes.</source>
        <translation>Die Antwort war nach %1 Minuten noch nicht beendet.</translation>
    </message>
    <message>
        <source>The model’s reply cannot be used: %1.</source>
        <translation>Die Antwort des Modells ist unbrauchbar: %1.</translation>
    </message>
    <message>
        <source>it is larger than %1 MB</source>
        <translation>der Inhalt ist größer als %1 MB</translation>
    </message>
    <message>
        <source>the model began to repeat itself, and the server stopped it</source>
        <translation>das Modell begann sich zu wiederholen, und der Server hat es gestoppt</translation>
    </message>
    <message>
        <source>The reply broke off before it was complete.</source>
        <translation>Die Antwort brach ab, bevor sie vollständig war.</translation>
    </message>
    <message>
        <source>It has no “name:” between the two “---” lines at its top.</source>
        <translation>Zwischen den beiden „---“-Zeilen am Anfang fehlt „name:“.</translation>
    </message>
    <message>
        <source>It has no instructions after the second “---” line.</source>
        <translation>Nach der zweiten „---“-Zeile fehlen die Anweisungen.</translation>
    </message>
    <message>
        <source>Its colour, “%1”, is not of the form #rrggbb.</source>
        <translation>Die Farbe „%1“ hat nicht die Form #rrggbb.</translation>
    </message>
    <message>
        <source>Its underline, “%1”, is not one that Stet draws.</source>
        <translation>Die Unterstreichung „%1“ kennt Stet nicht.</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>There is no advisor called “%1”.</source>
        <translation>Es gibt keinen Berater namens „%1“.</translation>
    </message>
    <message>
        <source>A review needs at least one advisor.</source>
        <translation>Ein Lektorat braucht mindestens einen Berater.</translation>
    </message>
    <message>
        <source>A panel has at most %1 advisors, and this one would have %2.</source>
        <translation>Eine Runde hat höchstens %1 Berater, diese hätte %2.</translation>
    </message>
    <message>
        <source>Leave one out, or review twice.</source>
        <translation>Lassen Sie einen weg oder lektorieren Sie zweimal.</translation>
    </message>
    <message>
        <source>What works</source>
        <translation>Was gelingt</translation>
    </message>
    <message>
        <source>What matters most</source>
        <translation>Worauf es am meisten ankommt</translation>
    </message>
    <message>
        <source>Where the advisors disagree</source>
        <translation>Wo die Berater uneins sind</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>Szene %1</translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <translation>Kapitel %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln scene(s)</source>
        <translation>
            <numerusform>%Ln Szene</numerusform>
            <numerusform>%Ln Szenen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln chapter(s)</source>
        <translation>
            <numerusform>%Ln Kapitel</numerusform>
            <numerusform>%Ln Kapitel</numerusform>
        </translation>
    </message>
    <message>
        <source>The model’s summary was empty.</source>
        <translation>Die Zusammenfassung des Modells war leer.</translation>
    </message>
    <message>
        <source>%1 Stet kept the most telling sentences instead.</source>
        <translation>%1 Stet hat stattdessen die aussagekräftigsten Sätze behalten.</translation>
    </message>
    <message>
        <source>The model’s context of %1 tokens leaves no room for the text.</source>
        <translation>Der Kontext des Modells von %1 Tokens lässt keinen Platz für den Text.</translation>
    </message>
    <message>
        <source>There is no text to review.</source>
        <translation>Es gibt keinen Text zum Lektorieren.</translation>
    </message>
    <message>
        <source>The model made no point that could be tied to a passage.</source>
        <translation>Das Modell hat nichts angemerkt, was sich einer Passage zuordnen ließ.</translation>
    </message>
    <message>
        <source>A fresh review asks again.</source>
        <translation>Ein neues Lektorat fragt noch einmal.</translation>
    </message>
    <message>
        <source>The model answered for none of the advisors.</source>
        <translation>Das Modell hat für keinen der Berater geantwortet.</translation>
    </message>
    <message>
        <source>it has more than %1 notes</source>
        <translation>sie enthält mehr als %1 Notizen</translation>
    </message>
    <message>
        <source>The model failed twice in a row, so Stet fell back to the built-in checks for the rest.</source>
        <translation>Das Modell ist zweimal in Folge gescheitert, daher ist Stet für den Rest auf die integrierten Prüfungen ausgewichen.</translation>
    </message>
    <message>
        <source>The notes stand, but there is no editorial letter. %1</source>
        <translation>Die Notizen bleiben, aber es gibt kein Gutachten. %1</translation>
    </message>
    <message>
        <source>The model also spoke for an advisor who was not asked. That was left out.</source>
        <translation>Das Modell sprach auch für einen Berater, der nicht gefragt war. Das wurde weggelassen.</translation>
    </message>
    <message>
        <source>The reply left out %1, so Stet asked again.</source>
        <translation>In der Antwort fehlten Notizen von %1, daher hat Stet erneut gefragt.</translation>
    </message>
    <message>
        <source>The model gave no answer for this advisor.</source>
        <translation>Das Modell gab für diesen Berater keine Antwort.</translation>
    </message>
    <message>
        <source>%1 Stet asked again for %2.</source>
        <translation>%1 Stet hat für %2 erneut gefragt.</translation>
    </message>
    <message>
        <source>%1 did not finish. %2</source>
        <translation>Nicht fertig geworden: %1. %2</translation>
    </message>
    <message>
        <source>%1 Stet fell back to one request for each advisor.</source>
        <translation>%1 Stet ist auf eine Anfrage je Berater ausgewichen.</translation>
    </message>
    <message>
        <source>%1 Stet fell back to the built-in checks for %2.</source>
        <translation>%1 Stet ist für %2 auf die integrierten Prüfungen ausgewichen.</translation>
    </message>
    <message>
        <source>The notes stand, but their discussion failed. %1</source>
        <translation>Die Notizen bleiben, aber ihre Diskussion ist fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>Replies left out because they were not between the advisors of a thread: %1.</source>
        <translation>Weggelassene Antworten, die nicht zwischen den Beratern einer Diskussion fielen: %1.</translation>
    </message>
    <message>
        <source>Section %1: %2</source>
        <translation>Abschnitt %1: %2</translation>
    </message>
    <message>
        <source>My note raises a further point about the same words.</source>
        <translation>Meine Notiz spricht zu denselben Wörtern einen weiteren Punkt an.</translation>
    </message>
    <message>
        <source>I offer an edit to some of the words that you question.</source>
        <translation>Ich schlage eine Änderung für einige der Wörter vor, die Sie infrage stellen.</translation>
    </message>
    <message>
        <source>My edit comes to the same words as yours.</source>
        <translation>Meine Änderung ergibt denselben Wortlaut wie Ihre.</translation>
    </message>
    <message>
        <source>I would change these words another way. Only one edit can stand.</source>
        <translation>Ich würde diese Wörter anders ändern. Nur eine Änderung kann gelten.</translation>
    </message>
    <message>
        <source>My edit changes other words than yours, so both can be made.</source>
        <translation>Meine Änderung betrifft andere Wörter als Ihre, also sind beide möglich.</translation>
    </message>
    <message>
        <source>Stet’s database of notes and history failed: %1.</source>
        <translation>Fehler in Stets Datenbank für Notizen und Verlauf: %1.</translation>
    </message>
    <message>
        <source>You can edit and save, but new notes, history and crash recovery last only until you quit.</source>
        <translation>Sie können bearbeiten und speichern, aber neue Notizen, Verlauf und Absturzsicherung halten nur bis zum Beenden.</translation>
    </message>
    <message>
        <source>Stet cannot write its database, %1.</source>
        <translation>Stet kann nicht in seine Datenbank %1 schreiben.</translation>
    </message>
    <message>
        <source>The database %1 was written by a newer Stet, and is left untouched.</source>
        <translation>Die Datenbank %1 stammt von einem neueren Stet und bleibt unberührt.</translation>
    </message>
    <message>
        <source>The database %1 is damaged, and could not be set aside.</source>
        <translation>Die Datenbank %1 ist beschädigt und konnte nicht beiseitegelegt werden.</translation>
    </message>
    <message>
        <source>Stet’s database of notes and history was damaged, so a new one was started.</source>
        <translation>Stets Datenbank für Notizen und Verlauf war beschädigt, daher wurde eine neue angelegt.</translation>
    </message>
    <message>
        <source>Your manuscripts are not affected. The old database is kept as %1.</source>
        <translation>Ihre Manuskripte sind nicht betroffen. Die alte Datenbank bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>a stored version of the text is damaged</source>
        <translation>eine gespeicherte Version des Textes ist beschädigt</translation>
    </message>
    <message>
        <source>Not a regular expression: %1</source>
        <translation>Kein regulärer Ausdruck: %1</translation>
    </message>
    <message>
        <source>More than %L1 matches</source>
        <translation>Mehr als %L1 Treffer</translation>
    </message>
    <message>
        <source>Timeline (pale until the first token)</source>
        <translation>Zeitleiste (blass bis zum ersten Token)</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Stet</source>
        <translation>Stet</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Superseded</source>
        <translation>Überholt</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Zurückgezogen</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Geschützt</translation>
    </message>
    <message>
        <source>Words changed</source>
        <translation>Text geändert</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>Wichtig</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Integriert</translation>
    </message>
    <message>
        <source>Change “%1” to “%2”.</source>
        <translation>„%1“ in „%2“ ändern.</translation>
    </message>
    <message>
        <source>On “%1”.</source>
        <translation>Zu „%1“.</translation>
    </message>
    <message>
        <source>No replacements found</source>
        <translation>Keine Vorschläge gefunden</translation>
    </message>
    <message>
        <source>Looking for replacements…</source>
        <translation>Vorschläge werden gesucht…</translation>
    </message>
    <message>
        <source>Add “%1” to My &amp;Words</source>
        <translation>„%1“ zu &amp;meinen Wörtern hinzufügen</translation>
    </message>
    <message>
        <source>Accept in This &amp;Document</source>
        <translation>In diesem &amp;Dokument akzeptieren</translation>
    </message>
    <message>
        <source>Detect: %1</source>
        <translation>Erkennen: %1</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>%1, not installed</source>
        <translation>%1, nicht installiert</translation>
    </message>
    <message>
        <source>Install a Hunspell dictionary to add a language</source>
        <translation>Für weitere Sprachen ein Hunspell-Wörterbuch installieren</translation>
    </message>
    <message>
        <source>There is no display to open a window on.</source>
        <translation>Es gibt keine Anzeige, auf der sich ein Fenster öffnen ließe.</translation>
    </message>
    <message>
        <source>See stet --help for the commands that need none.</source>
        <translation>stet --help nennt die Befehle, die keine brauchen.</translation>
    </message>
    <message>
        <source>&lt; $%L1</source>
        <translation>&lt; %L1 $</translation>
    </message>
    <message>
        <source>$%L1</source>
        <translation>%L1 $</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Cached</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>done</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>discarded</source>
        <translation>verworfen</translation>
    </message>
    <message>
        <source>schema error</source>
        <translation>Schemafehler</translation>
    </message>
    <message>
        <source>no model</source>
        <translation>kein Modell</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Cache saved</source>
        <translation>Cache-Ersparnis</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Sent at</source>
        <translation>Gesendet</translation>
    </message>
    <message>
        <source>First token</source>
        <translation>Erstes Token</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>%1, attempt %2</source>
        <translation>%1, Versuch %2</translation>
    </message>
    <message>
        <source>Tier %1: one call, %2</source>
        <translation>Stufe %1: ein Aufruf, %2</translation>
    </message>
    <message>
        <source>Tier %1: %2 calls in parallel, %3</source>
        <translation>Stufe %1: %2 Aufrufe parallel, %3</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>The prompt by part, in estimated tokens: %1</source>
        <translation>Der Prompt nach Teilen, in geschätzten Tokens: %1</translation>
    </message>
    <message>
        <source>Request %1, attempt %2, to %3 (%4): %5</source>
        <translation>Anfrage %1, Versuch %2, an %3 (%4): %5</translation>
    </message>
    <message>
        <source>Turns left out: %1. Tokens saved: about %2.</source>
        <translation>Weggelassene Beiträge: %1. Gesparte Tokens: etwa %2.</translation>
    </message>
    <message>
        <source>Tokens written to the cache: %1</source>
        <translation>In den Cache geschriebene Tokens: %1</translation>
    </message>
    <message>
        <source>No model was called.</source>
        <translation>Es wurde kein Modell aufgerufen.</translation>
    </message>
    <message numerus="yes">
        <source>%n call(s).</source>
        <translation>
            <numerusform>%n Aufruf.</numerusform>
            <numerusform>%n Aufrufe.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cost is unknown.</source>
        <translation>Die Kosten sind unbekannt.</translation>
    </message>
    <message>
        <source>Cost: %1.</source>
        <translation>Kosten: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Cost: %1, and %n call(s) of unknown cost.</source>
        <translation>
            <numerusform>Kosten: %1, dazu %n Aufruf mit unbekannten Kosten.</numerusform>
            <numerusform>Kosten: %1, dazu %n Aufrufe mit unbekannten Kosten.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tokens were read from the cache.</source>
        <translation>%1 Tokens wurden aus dem Cache gelesen.</translation>
    </message>
    <message>
        <source>It saved %1, after the extra cost of writing to it.</source>
        <translation>Das sparte %1, nach Abzug der Mehrkosten für das Schreiben.</translation>
    </message>
    <message>
        <source>Writing to the cache cost %1 more than it saved.</source>
        <translation>Das Schreiben in den Cache kostete %1 mehr, als es sparte.</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Nach Tag</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>It is longer than %L1 characters.</source>
        <translation>Sie ist länger als %L1 Zeichen.</translation>
    </message>
    <message>
        <source>The advisor file “%1” cannot be used. %2</source>
        <translation>Die Beraterdatei „%1“ kann nicht verwendet werden. %2</translation>
    </message>
    <message>
        <source>Ollama’s cloud</source>
        <translation>Ollama Cloud</translation>
    </message>
    <message>
        <source>Stet does not know this model’s price.</source>
        <translation>Stet kennt den Preis dieses Modells nicht.</translation>
    </message>
    <message>
        <source>Another program has changed the file, so it was not saved.</source>
        <translation>Ein anderes Programm hat die Datei geändert, daher wurde sie nicht gespeichert.</translation>
    </message>
    <message>
        <source>“%1” has been moved or deleted by another program.</source>
        <translation>„%1“ wurde von einem anderen Programm verschoben oder gelöscht.</translation>
    </message>
    <message>
        <source>Your text is still here. Save it to have a file again.</source>
        <translation>Ihr Text ist noch da. Speichern Sie ihn, um wieder eine Datei zu haben.</translation>
    </message>
    <message>
        <source>This computer has no keychain, or it is locked.</source>
        <translation>Dieser Computer hat keinen Schlüsselbund, oder er ist gesperrt.</translation>
    </message>
    <message>
        <source>Unlock it, give the key again under “Choose a model”, or set %1.</source>
        <translation>Entsperren Sie ihn, geben Sie den Schlüssel unter „Modell wählen“ erneut ein oder setzen Sie %1.</translation>
    </message>
    <message>
        <source>The API key cannot be read. %1</source>
        <translation>Der API-Schlüssel kann nicht gelesen werden. %1</translation>
    </message>
    <message>
        <source>Stet will hold the key until it exits, and will not write it down.</source>
        <translation>Stet behält den Schlüssel bis zum Beenden und speichert ihn nicht.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Agrees</source>
        <translation>Stimmt zu</translation>
    </message>
    <message>
        <source>Disagrees</source>
        <translation>Widerspricht</translation>
    </message>
    <message>
        <source>Extends</source>
        <translation>Ergänzt</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Bleibt dabei</translation>
    </message>
    <message>
        <source>Withdraws</source>
        <translation>Zieht zurück</translation>
    </message>
    <message>
        <source>Revises</source>
        <translation>Überarbeitet</translation>
    </message>
    <message>
        <source>These words stand in more than one place.</source>
        <translation>Diese Wörter stehen an mehr als einer Stelle.</translation>
    </message>
    <message>
        <source>These words were not found in the text.</source>
        <translation>Diese Wörter wurden im Text nicht gefunden.</translation>
    </message>
    <message>
        <source>Running the built-in checks</source>
        <translation>Integrierte Prüfungen laufen</translation>
    </message>
    <message>
        <source>Waiting for the model</source>
        <translation>Warten auf das Modell</translation>
    </message>
    <message>
        <source>The advisors are writing</source>
        <translation>Die Berater schreiben</translation>
    </message>
    <message>
        <source>The advisors are answering each other</source>
        <translation>Die Berater antworten einander</translation>
    </message>
    <message>
        <source>The advisors are writing their letter</source>
        <translation>Die Berater schreiben ihr Gutachten</translation>
    </message>
    <message>
        <source>Section %1 of %2 · %3</source>
        <translation>Abschnitt %1 von %2 · %3</translation>
    </message>
    <message numerus="yes">
        <source>about %n hour(s) left</source>
        <translation>
            <numerusform>noch etwa %n Stunde</numerusform>
            <numerusform>noch etwa %n Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s) left</source>
        <translation>
            <numerusform>noch etwa %n Minute</numerusform>
            <numerusform>noch etwa %n Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Built-in checks read %Ln word(s)</source>
        <translation>
            <numerusform>Integrierte Prüfungen lasen %Ln Wort</numerusform>
            <numerusform>Integrierte Prüfungen lasen %Ln Wörter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read all %Ln word(s)</source>
        <translation>
            <numerusform>%Ln Wort gelesen</numerusform>
            <numerusform>Alle %Ln Wörter gelesen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model read %1 of %Ln word(s)</source>
        <translation>
            <numerusform>Das Modell las %1 von %Ln Wort</numerusform>
            <numerusform>Das Modell las %1 von %Ln Wörtern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read all %Ln word(s) in %1 sections</source>
        <translation>
            <numerusform>%Ln Wort in %1 Abschnitten gelesen</numerusform>
            <numerusform>Alle %Ln Wörter in %1 Abschnitten gelesen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %Ln word(s) unchanged since they were read</source>
        <translation>
            <numerusform>%Ln Wort seit dem Lesen unverändert</numerusform>
            <numerusform>Alle %Ln Wörter seit dem Lesen unverändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n call(s)</source>
        <translation>
            <numerusform>%1 · %n Aufruf</numerusform>
            <numerusform>%1 · %n Aufrufe</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a model there is nothing from: %1.</source>
        <translation>Ohne Modell kommt nichts von: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Accept %n Note(s)</source>
        <translation>
            <numerusform>%n Notiz annehmen</numerusform>
            <numerusform>%n Notizen annehmen</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore Note</source>
        <translation>Notiz wieder öffnen</translation>
    </message>
    <message>
        <source>Edit Suggestion</source>
        <translation>Vorschlag ändern</translation>
    </message>
    <message>
        <source>Edit Comment</source>
        <translation>Kommentar ändern</translation>
    </message>
    <message>
        <source>“%1” has no words in it.</source>
        <translation>„%1“ enthält keine Wörter.</translation>
    </message>
    <message>
        <source>This is “%1” in the question.</source>
        <translation>Das ist mit „%1“ in der Frage gemeint.</translation>
    </message>
    <message>
        <source>lines of %1</source>
        <translation>Zeilen aus %1</translation>
    </message>
    <message numerus="yes">
        <source>[Cut to fit: %n more result(s) not shown.]</source>
        <translation>
            <numerusform>[Gekürzt: %n weiteres Ergebnis nicht angezeigt.]</numerusform>
            <numerusform>[Gekürzt: %n weitere Ergebnisse nicht angezeigt.]</numerusform>
        </translation>
    </message>
    <message>
        <source>The question is empty.</source>
        <translation>Die Frage ist leer.</translation>
    </message>
    <message>
        <source>A question can have at most %L1 characters.</source>
        <translation>Eine Frage darf höchstens %L1 Zeichen haben.</translation>
    </message>
    <message>
        <source>There is no text to ask about yet.</source>
        <translation>Es gibt noch keinen Text, zu dem Sie fragen könnten.</translation>
    </message>
    <message>
        <source>The manuscript has no “%1”. It has %2, counted from 1.</source>
        <translation>„%1“ gibt es im Manuskript nicht. Es hat %2, gezählt ab 1.</translation>
    </message>
    <message>
        <source>“%1” could be any of %2, such as %3. Say which.</source>
        <translation>Für „%1“ kommen %2 infrage, etwa %3. Bitte genauer angeben.</translation>
    </message>
    <message>
        <source>The embedding model does not run on this server.</source>
        <translation>Das Embedding-Modell läuft auf diesem Server nicht.</translation>
    </message>
    <message>
        <source>Indexing passage %L1 of %L2</source>
        <translation>Passage %L1 von %L2 wird indiziert</translation>
    </message>
    <message>
        <source>%1, on “%2”: %3</source>
        <translation>%1, zu „%2“: %3</translation>
    </message>
    <message>
        <source>Notes in the margin</source>
        <translation>Notizen am Rand</translation>
    </message>
    <message numerus="yes">
        <source>%Ln open note(s).</source>
        <translation>
            <numerusform>%Ln offene Notiz.</numerusform>
            <numerusform>%Ln offene Notizen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No note was left: the quote occurs more than once. Give more words.</source>
        <translation>Keine Notiz hinterlassen: Das Zitat kommt mehrmals vor. Mehr Wörter angeben.</translation>
    </message>
    <message>
        <source>No note was left: the quote is not there. Copy it exactly.</source>
        <translation>Keine Notiz hinterlassen: Das Zitat steht nicht im Text. Genau abschreiben.</translation>
    </message>
    <message>
        <source>That note is there already.</source>
        <translation>Diese Notiz gibt es schon.</translation>
    </message>
    <message>
        <source>A note was left</source>
        <translation>Eine Notiz wurde hinterlassen</translation>
    </message>
    <message>
        <source>[Cut to fit: %1 of %2 lines are shown.]</source>
        <translation>[Gekürzt: %1 von %2 Zeilen werden angezeigt.]</translation>
    </message>
    <message>
        <source>The question leaves no room for the manuscript in %L1 tokens.</source>
        <translation>Die Frage lässt in %L1 Tokens keinen Platz für das Manuskript.</translation>
    </message>
    <message>
        <source>Shorten it, raise the budget in Preferences, or choose a model with a larger context.</source>
        <translation>Kürzen Sie sie, erhöhen Sie das Budget in den Einstellungen oder wählen Sie ein Modell mit größerem Kontext.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s), %1% dialogue</source>
        <translation>
            <numerusform>%Ln Wort, %1&#xa0;% Dialog</numerusform>
            <numerusform>%Ln Wörter, %1&#xa0;% Dialog</numerusform>
        </translation>
    </message>
    <message>
        <source>Speaking: %1.</source>
        <translation>Es sprechen: %1.</translation>
    </message>
    <message>
        <source>Named: %1.</source>
        <translation>Genannt: %1.</translation>
    </message>
    <message>
        <source>For context only: the last lines before the one asked about.</source>
        <translation>Nur als Kontext: die letzten Zeilen vor der gefragten Stelle.</translation>
    </message>
    <message>
        <source>For context only: the first lines after the one asked about.</source>
        <translation>Nur als Kontext: die ersten Zeilen nach der gefragten Stelle.</translation>
    </message>
    <message>
        <source>Only the lines with %1.</source>
        <translation>Nur die Zeilen mit %1.</translation>
    </message>
    <message>
        <source>That is %1. Read at most %2 at once, or ask for the plot threads.</source>
        <translation>Das sind %1. Höchstens %2 auf einmal lesen oder nach den Handlungssträngen fragen.</translation>
    </message>
    <message>
        <source>This is the one asked about.</source>
        <translation>Das ist die gefragte Stelle.</translation>
    </message>
    <message>
        <source>“%1” is not in the cast, so search for the name instead. The cast: %2.</source>
        <translation>„%1“ gehört nicht zu den Figuren; stattdessen nach dem Namen suchen. Die Figuren: %2.</translation>
    </message>
    <message>
        <source>In %1 of %2.</source>
        <translation>Auftritte: %1 (insgesamt %2).</translation>
    </message>
    <message>
        <source>Where %1 appears</source>
        <translation>Wo %1 auftritt</translation>
    </message>
    <message>
        <source>Lines are given from only %1 of them.</source>
        <translation>Zeilen werden nur aus %1 davon gezeigt.</translation>
    </message>
    <message>
        <source>The manuscript has no scenes to measure.</source>
        <translation>Das Manuskript hat keine Szenen, die sich messen ließen.</translation>
    </message>
    <message>
        <source>Pacing</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>The median of the whole text is %L1 words and %2% dialogue.</source>
        <translation>Der Median des ganzen Textes liegt bei %L1 Wörtern und %2&#xa0;% Dialog.</translation>
    </message>
    <message>
        <source>%1: %2, %L3 times the median length</source>
        <translation>%1: %2, das %L3-Fache der Medianlänge</translation>
    </message>
    <message>
        <source>The search went by words alone. %1</source>
        <translation>Gesucht wurde nur nach Wörtern. %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln passage(s) were searched by words alone. The next search indexes more of them.</source>
        <translation>
            <numerusform>%Ln Passage wurde nur nach Wörtern durchsucht. Die nächste Suche indiziert weitere.</numerusform>
            <numerusform>%Ln Passagen wurden nur nach Wörtern durchsucht. Die nächste Suche indiziert weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Outside the numbered text</source>
        <translation>Außerhalb des nummerierten Textes</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Nothing was found for “%1”.</source>
        <translation>Zu „%1“ wurde nichts gefunden.</translation>
    </message>
    <message>
        <source>Plot threads</source>
        <translation>Handlungsstränge</translation>
    </message>
    <message>
        <source>As a model named them, scene by scene.</source>
        <translation>Wie ein Modell sie benannt hat, Szene für Szene.</translation>
    </message>
    <message>
        <source>Summaries</source>
        <translation>Zusammenfassungen</translation>
    </message>
    <message>
        <source>Those in quotation marks are key sentences of the text. Any others are a model’s words.</source>
        <translation>Was in Anführungszeichen steht, sind Kernsätze des Textes. Alles andere stammt von einem Modell.</translation>
    </message>
    <message>
        <source>Key sentences stood in for the summaries of %1. Asking again summarises more.</source>
        <translation>Für %1 stehen Kernsätze anstelle von Zusammenfassungen. Erneutes Fragen fasst mehr zusammen.</translation>
    </message>
    <message>
        <source>Summarising %1</source>
        <translation>%1 wird zusammengefasst</translation>
    </message>
    <message>
        <source>Key sentences stood in for some summaries. %1</source>
        <translation>Kernsätze ersetzen einige Zusammenfassungen. %1</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Wird gelesen: %1</translation>
    </message>
    <message>
        <source>Reading scene %1</source>
        <translation>Szene %1 wird gelesen</translation>
    </message>
    <message>
        <source>Reading chapter %1</source>
        <translation>Kapitel %1 wird gelesen</translation>
    </message>
    <message>
        <source>Following %1</source>
        <translation>Auf den Spuren von %1</translation>
    </message>
    <message>
        <source>Searching the text</source>
        <translation>Text wird durchsucht</translation>
    </message>
    <message>
        <source>Measuring the pace</source>
        <translation>Tempo wird gemessen</translation>
    </message>
    <message>
        <source>Tracing the plot</source>
        <translation>Handlung wird nachgezeichnet</translation>
    </message>
    <message>
        <source>Reading the notes</source>
        <translation>Notizen werden gelesen</translation>
    </message>
    <message>
        <source>Leaving a note</source>
        <translation>Notiz wird hinterlassen</translation>
    </message>
    <message>
        <source>The argument “%1” is missing, or is not text.</source>
        <translation>Das Argument „%1“ fehlt oder ist kein Text.</translation>
    </message>
    <message>
        <source>There is no tool called “%1”.</source>
        <translation>Es gibt kein Werkzeug namens „%1“.</translation>
    </message>
    <message>
        <source>The arguments are not a JSON object: %1.</source>
        <translation>Die Argumente sind kein JSON-Objekt: %1.</translation>
    </message>
    <message>
        <source>Not run: too many calls at once.</source>
        <translation>Nicht ausgeführt: zu viele Aufrufe auf einmal.</translation>
    </message>
    <message>
        <source>%1 (key lines)</source>
        <translation>%1 (Kernzeilen)</translation>
    </message>
    <message>
        <source>Evidence:</source>
        <translation>Belege:</translation>
    </message>
    <message>
        <source>Answer a question from the manuscript, with checked quotations.</source>
        <translation>Eine Frage aus dem Manuskript beantworten, mit geprüften Zitaten.</translation>
    </message>
    <message>
        <source>Carry on the last conversation.</source>
        <translation>Das letzte Gespräch fortsetzen.</translation>
    </message>
    <message>
        <source>Run the tools one at a time.</source>
        <translation>Die Werkzeuge nacheinander ausführen.</translation>
    </message>
    <message>
        <source>The name “%1” does not tell the format.</source>
        <translation>Der Name „%1“ lässt das Format nicht erkennen.</translation>
    </message>
    <message>
        <source>--paper is a4 or letter, not “%1”.</source>
        <translation>--paper ist a4 oder letter, nicht „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>Exported “%1”, with %Ln open note(s).</source>
        <translation>
            <numerusform>„%1“ wurde exportiert, mit %Ln offenen Notiz.</numerusform>
            <numerusform>„%1“ wurde exportiert, mit %Ln offenen Notizen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exported “%1”.</source>
        <translation>„%1“ wurde exportiert.</translation>
    </message>
    <message>
        <source>With the open notes: tracked in Word, otherwise as a report.</source>
        <translation>Mit den offenen Notizen: in Word nachverfolgt, sonst als Bericht.</translation>
    </message>
    <message>
        <source>The review report, without the text.</source>
        <translation>Der Lektoratsbericht, ohne den Text.</translation>
    </message>
    <message>
        <source>a4 or letter.</source>
        <translation>a4 oder letter.</translation>
    </message>
    <message>
        <source>Imported “%1” as “%2”.</source>
        <translation>„%1“ wurde als „%2“ importiert.</translation>
    </message>
    <message>
        <source>Read “%1” onto “%2”.</source>
        <translation>„%1“ wurde auf „%2“ übertragen.</translation>
    </message>
    <message>
        <source>--onto only adds notes, so it goes with neither -o nor --track-changes.</source>
        <translation>--onto fügt nur Notizen hinzu und passt daher weder zu -o noch zu --track-changes.</translation>
    </message>
    <message>
        <source>--track-changes is suggest, accept or reject, not “%1”.</source>
        <translation>--track-changes ist suggest, accept oder reject, nicht „%1“.</translation>
    </message>
    <message>
        <source>suggest (the default), accept or reject.</source>
        <translation>suggest (Standard), accept oder reject.</translation>
    </message>
    <message>
        <source>Instead, bring its comments and changes onto this draft.</source>
        <translation>Stattdessen ihre Kommentare und Änderungen auf diesen Entwurf übertragen.</translation>
    </message>
    <message>
        <source>Protected words</source>
        <translation>Geschützte Wörter</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>The brief is empty.</source>
        <translation>Das Briefing ist leer.</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>Briefing</translation>
    </message>
    <message>
        <source>Give one answer a line. An empty line skips, /back goes back, and /stop or the end of the input stops.</source>
        <translation>Geben Sie eine Antwort pro Zeile. Eine leere Zeile überspringt, /back geht zurück, und /stop oder das Ende der Eingabe beendet.</translation>
    </message>
    <message>
        <source>Stopped. The same command resumes the interview.</source>
        <translation>Angehalten. Derselbe Befehl setzt das Interview fort.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1. %2 (built-in question)</source>
        <translation>%1. %2 (integrierte Frage)</translation>
    </message>
    <message>
        <source>An empty line keeps your answer: %1</source>
        <translation>Eine leere Zeile behält Ihre Antwort: %1</translation>
    </message>
    <message>
        <source>That was the last question. Any further lines go under Constraints; an empty one ends.</source>
        <translation>Das war die letzte Frage. Weitere Zeilen kommen unter „Vorgaben“; eine leere beendet.</translation>
    </message>
    <message>
        <source>Ask what the piece is for, then store and print its brief.</source>
        <translation>Fragen, wozu der Text dient, dann sein Briefing speichern und ausgeben.</translation>
    </message>
    <message>
        <source>Review a text or a Word file, and store the notes for the window.</source>
        <translation>Einen Text oder eine Word-Datei lektorieren und die Notizen für das Fenster speichern.</translation>
    </message>
    <message>
        <source>Instead: %1</source>
        <translation>Stattdessen: %1</translation>
    </message>
    <message>
        <source>Rewrite</source>
        <translation>Umformulieren</translation>
    </message>
    <message>
        <source>A rewrite needs both --range and --instruction.</source>
        <translation>Eine Umformulierung braucht --range und --instruction.</translation>
    </message>
    <message>
        <source>See stet rewrite --help.</source>
        <translation>Siehe stet rewrite --help.</translation>
    </message>
    <message>
        <source>Propose a rewrite of a passage, checked against the original.</source>
        <translation>Eine Umformulierung einer Passage vorschlagen, am Original geprüft.</translation>
    </message>
    <message>
        <source>The passage, in code points.</source>
        <translation>Die Passage, in Codepunkten.</translation>
    </message>
    <message>
        <source>What to do, such as “Tighten”.</source>
        <translation>Was zu tun ist, etwa „Straffen“.</translation>
    </message>
    <message>
        <source>Do not draft until the risk has been estimated.</source>
        <translation>Erst entwerfen, wenn das Risiko geschätzt ist.</translation>
    </message>
    <message>
        <source>Replace that file if it exists.</source>
        <translation>Diese Datei ersetzen, falls sie existiert.</translation>
    </message>
    <message>
        <source>There is no file to write to.</source>
        <translation>Es ist keine Zieldatei angegeben.</translation>
    </message>
    <message>
        <source>Name one with -o.</source>
        <translation>Nennen Sie eine mit -o.</translation>
    </message>
    <message>
        <source>“%1” is not an ordinary file.</source>
        <translation>„%1“ ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>“%1” exists already.</source>
        <translation>„%1“ existiert bereits.</translation>
    </message>
    <message>
        <source>Give --force to replace it.</source>
        <translation>Geben Sie --force an, um die Datei zu ersetzen.</translation>
    </message>
    <message>
        <source>It is an OpenDocument (.odt) file.</source>
        <translation>Es ist eine OpenDocument-Datei (.odt).</translation>
    </message>
    <message>
        <source>Save it as .docx in LibreOffice.</source>
        <translation>Speichern Sie sie in LibreOffice als .docx.</translation>
    </message>
    <message>
        <source>It is in Pages’ own format.</source>
        <translation>Die Datei hat das eigene Format von Pages.</translation>
    </message>
    <message>
        <source>Export it from Pages to Word.</source>
        <translation>Exportieren Sie sie aus Pages nach Word.</translation>
    </message>
    <message>
        <source>It is not a Word (.docx) file: its zip archive holds no document.</source>
        <translation>Es ist keine Word-Datei (.docx): Ihr ZIP-Archiv enthält kein Dokument.</translation>
    </message>
    <message>
        <source>It is encrypted with a password.</source>
        <translation>Die Datei ist mit einem Passwort verschlüsselt.</translation>
    </message>
    <message>
        <source>Open it in Word, remove the password, and save it again.</source>
        <translation>Öffnen Sie sie in Word, entfernen Sie das Passwort und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>Open it in a word processor, and save it as .docx.</source>
        <translation>Öffnen Sie sie in einer Textverarbeitung und speichern Sie sie als .docx.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>It is in Word’s old .doc format.</source>
        <translation>Die Datei hat das alte Word-Format .doc.</translation>
    </message>
    <message>
        <source>It is cut off or damaged: the end of its zip archive is missing.</source>
        <translation>Die Datei ist unvollständig oder beschädigt: Das Ende ihres ZIP-Archivs fehlt.</translation>
    </message>
    <message>
        <source>Download it again, or ask for another copy.</source>
        <translation>Laden Sie sie erneut herunter oder bitten Sie um eine neue Kopie.</translation>
    </message>
    <message>
        <source>It is not a Word (.docx) file.</source>
        <translation>Es ist keine Word-Datei (.docx).</translation>
    </message>
    <message>
        <source>Split it, or take out its pictures.</source>
        <translation>Teilen Sie sie auf oder entfernen Sie die Bilder.</translation>
    </message>
    <message>
        <source>It is damaged: %1</source>
        <translation>Die Datei ist beschädigt: %1</translation>
    </message>
    <message>
        <source>Open it in a word processor and save it again, or ask for another copy.</source>
        <translation>Öffnen und speichern Sie sie in einer Textverarbeitung oder bitten Sie um eine neue Kopie.</translation>
    </message>
    <message>
        <source>It is too large: the limit is %L1 paragraphs, changes and runs of formatting.</source>
        <translation>Die Datei ist zu groß: Das Limit sind %L1 Absätze, Änderungen und Formatabschnitte.</translation>
    </message>
    <message>
        <source>It is too large: the limit for one tag or run of text is %1 MB.</source>
        <translation>Die Datei ist zu groß: Das Limit für ein Tag oder ein Textstück ist %1 MB.</translation>
    </message>
    <message>
        <source>It is too large: the limit for its part %1 is %2 MB.</source>
        <translation>Die Datei ist zu groß: Das Limit für ihren Teil %1 ist %2 MB.</translation>
    </message>
    <message>
        <source>Its XML has a document type declaration, and Stet expands no entities.</source>
        <translation>Ihr XML hat eine Dokumenttypdeklaration, und Stet löst keine Entitäten auf.</translation>
    </message>
    <message>
        <source>Its XML is nested too deeply: the limit is %1 levels.</source>
        <translation>Ihr XML ist zu tief verschachtelt: Das Limit sind %1 Ebenen.</translation>
    </message>
    <message>
        <source>It is too large: the limit is %1 MB.</source>
        <translation>Die Datei ist zu groß: Das Limit ist %1 MB.</translation>
    </message>
    <message>
        <source>A Word file is made by exporting.</source>
        <translation>Eine Word-Datei entsteht durch Exportieren.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n chart(s), shape(s) or embedded object(s)</source>
        <translation>
            <numerusform>%n Diagramm, Form oder eingebettetes Objekt weggelassen</numerusform>
            <numerusform>%n Diagramme, Formen oder eingebettete Objekte weggelassen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n image(s) that could not be read</source>
        <translation>
            <numerusform>%n unlesbares Bild weggelassen</numerusform>
            <numerusform>%n unlesbare Bilder weggelassen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n symbol(s) that only a special font can show</source>
        <translation>
            <numerusform>%n Symbol behalten, das nur eine besondere Schrift darstellen kann</numerusform>
            <numerusform>%n Symbole behalten, die nur eine besondere Schrift darstellen kann</numerusform>
        </translation>
    </message>
    <message>
        <source>Left blanks for characters that no font on this computer can print</source>
        <translation>Lücken für Zeichen gelassen, die keine Schrift auf diesem Computer drucken kann</translation>
    </message>
    <message>
        <source>Left out the page headers and footers</source>
        <translation>Kopf- und Fußzeilen weggelassen</translation>
    </message>
    <message>
        <source>Left out text that was inserted and then deleted again</source>
        <translation>Text weggelassen, der eingefügt und wieder gelöscht wurde</translation>
    </message>
    <message>
        <source>Moved the words of each text box into the text</source>
        <translation>Inhalt der Textfelder in den Text verschoben</translation>
    </message>
    <message numerus="yes">
        <source>Reduced %n equation(s) to plain characters</source>
        <translation>
            <numerusform>%n Formel auf einfache Zeichen reduziert</numerusform>
            <numerusform>%n Formeln auf einfache Zeichen reduziert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept only the words of %n link(s) within the document</source>
        <translation>
            <numerusform>Von %n Link innerhalb des Dokuments nur den Text behalten</numerusform>
            <numerusform>Von %n Links innerhalb des Dokuments nur den Text behalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Kept only the words of links that lead to no web or mail address</source>
        <translation>Von Links ohne Web- oder E-Mail-Adresse nur den Text behalten</translation>
    </message>
    <message>
        <source>Flattened merged cells and tables within tables</source>
        <translation>Verbundene Zellen und verschachtelte Tabellen aufgelöst</translation>
    </message>
    <message>
        <source>Numbered the lists that had letters or Roman numerals</source>
        <translation>Listen mit Buchstaben oder römischen Zahlen mit Ziffern nummeriert</translation>
    </message>
    <message numerus="yes">
        <source>Raised %n heading(s) to level 6, the deepest there is</source>
        <translation>
            <numerusform>%n Überschrift auf Ebene 6 angehoben, die tiefste mögliche</numerusform>
            <numerusform>%n Überschriften auf Ebene 6 angehoben, die tiefste mögliche</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out highlighting and the colours of text</source>
        <translation>Hervorhebungen und Textfarben weggelassen</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n hidden remark(s) in the draft</source>
        <translation>
            <numerusform>%n verborgene Bemerkung im Entwurf weggelassen</numerusform>
            <numerusform>%n verborgene Bemerkungen im Entwurf weggelassen</numerusform>
        </translation>
    </message>
    <message>
        <source>and more</source>
        <translation>und weitere</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 (AI)</source>
        <translation>%1 (KI)</translation>
    </message>
    <message>
        <source>%1 (built-in check)</source>
        <translation>%1 (integrierte Prüfung)</translation>
    </message>
    <message>
        <source>Unknown author</source>
        <translation>Unbekannter Autor</translation>
    </message>
    <message>
        <source>On “%1”:</source>
        <translation>Zu „%1“:</translation>
    </message>
    <message>
        <source>On “%1”, which was not found in the text:</source>
        <translation>Zu „%1“, das im Text nicht gefunden wurde:</translation>
    </message>
    <message>
        <source>Major: %1</source>
        <translation>Wichtig: %1</translation>
    </message>
    <message>
        <source>Suggests: “%1”</source>
        <translation>Schlägt vor: „%1“</translation>
    </message>
    <message>
        <source>Suggests deleting these words.</source>
        <translation>Schlägt vor, diese Wörter zu streichen.</translation>
    </message>
    <message>
        <source>Could read: “%1”</source>
        <translation>Könnte lauten: „%1“</translation>
    </message>
    <message>
        <source>See the tracked change.</source>
        <translation>Siehe die nachverfolgte Änderung.</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>An %1</translation>
    </message>
    <message>
        <source>Agrees with %1</source>
        <translation>Stimmt %1 zu</translation>
    </message>
    <message>
        <source>Disagrees with %1</source>
        <translation>Widerspricht %1</translation>
    </message>
    <message>
        <source>Extends %1</source>
        <translation>Ergänzt %1</translation>
    </message>
    <message>
        <source>Holds to the note</source>
        <translation>Bleibt bei der Notiz</translation>
    </message>
    <message>
        <source>Withdraws the note</source>
        <translation>Zieht die Notiz zurück</translation>
    </message>
    <message>
        <source>Revises the note</source>
        <translation>Überarbeitet die Notiz</translation>
    </message>
    <message>
        <source>Moved from here to another place.</source>
        <translation>Von hier an eine andere Stelle verschoben.</translation>
    </message>
    <message>
        <source>Moved here from another place.</source>
        <translation>Von einer anderen Stelle hierher verschoben.</translation>
    </message>
    <message>
        <source>With changes by %1.</source>
        <translation>Mit Änderungen von %1.</translation>
    </message>
    <message>
        <source>Advisors marked “AI” are roles that a language model plays, so their agreement is no vote.</source>
        <translation>Mit „KI“ gekennzeichnete Berater sind Rollen, die ein Sprachmodell spielt; ihre Einigkeit ist daher keine Abstimmung.</translation>
    </message>
    <message>
        <source>Editorial letter</source>
        <translation>Gutachten</translation>
    </message>
    <message>
        <source>This computer has no fonts to set pages in.</source>
        <translation>Dieser Computer hat keine Schriften, um Seiten zu setzen.</translation>
    </message>
    <message>
        <source>Install some, such as Liberation.</source>
        <translation>Installieren Sie welche, etwa Liberation.</translation>
    </message>
    <message>
        <source>The pages could not be printed.</source>
        <translation>Die Seiten konnten nicht gedruckt werden.</translation>
    </message>
    <message>
        <source>Check the printer, or export a PDF instead.</source>
        <translation>Prüfen Sie den Drucker oder exportieren Sie stattdessen ein PDF.</translation>
    </message>
    <message>
        <source>about %L1 words</source>
        <translation>etwa %L1 Wörter</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>What is this piece for? Say what a reader should think, feel or do at its end.</source>
        <translation>Wozu dient dieser Text? Sagen Sie, was ein Leser am Ende denken, fühlen oder tun soll.</translation>
    </message>
    <message>
        <source>If a reader kept one thing from it a year later, what should that be?</source>
        <translation>Wenn ein Leser nach einem Jahr noch eine Sache davon wüsste, welche sollte es sein?</translation>
    </message>
    <message>
        <source>Who is it for, and what do they already know?</source>
        <translation>Für wen ist der Text, und was wissen diese Leser schon?</translation>
    </message>
    <message>
        <source>Picture one reader. What would make them stop reading?</source>
        <translation>Stellen Sie sich einen Leser vor. Was brächte ihn dazu, aufzuhören?</translation>
    </message>
    <message>
        <source>What is its main claim or premise, in a sentence or two?</source>
        <translation>Was ist die Hauptthese oder Prämisse, in ein, zwei Sätzen?</translation>
    </message>
    <message>
        <source>What would someone say who doubted that, or stood in its way?</source>
        <translation>Was würde jemand sagen, der daran zweifelt oder sich dem in den Weg stellt?</translation>
    </message>
    <message>
        <source>What is the evidence for it, or what stands to be won or lost?</source>
        <translation>Welche Belege gibt es dafür, oder was steht auf dem Spiel?</translation>
    </message>
    <message>
        <source>What are its parts, in order?</source>
        <translation>Aus welchen Teilen besteht der Text, der Reihe nach?</translation>
    </message>
    <message>
        <source>How should it sound? Name the person, tense and tone, and any dialect.</source>
        <translation>Wie soll der Text klingen? Nennen Sie Person, Zeitform, Ton und gegebenenfalls den Dialekt.</translation>
    </message>
    <message>
        <source>What limits does it have, such as length, deadline, house style or subjects to avoid?</source>
        <translation>Welche Vorgaben gibt es, etwa Länge, Termin, Hausstil oder zu meidende Themen?</translation>
    </message>
    <message>
        <source>What must no advisor change? Put any exact words or names in quotation marks.</source>
        <translation>Was darf kein Berater ändern? Setzen Sie genaue Wörter oder Namen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>Audience</source>
        <translation>Zielgruppe</translation>
    </message>
    <message>
        <source>Claim or premise</source>
        <translation>These oder Prämisse</translation>
    </message>
    <message>
        <source>Evidence or stakes</source>
        <translation>Belege oder Fallhöhe</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Stimme</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Vorgaben</translation>
    </message>
    <message>
        <source>Must not change</source>
        <translation>Nicht ändern</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Negation</source>
        <translation>Verneinung</translation>
    </message>
    <message>
        <source>Quotation</source>
        <translation>Zitat</translation>
    </message>
    <message>
        <source>Citation</source>
        <translation>Quellenangabe</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Footnote mark</source>
        <translation>Fußnotenzeichen</translation>
    </message>
    <message>
        <source>Protected term</source>
        <translation>Geschützter Begriff</translation>
    </message>
    <message>
        <source>Copy of nearby text</source>
        <translation>Kopie von benachbartem Text</translation>
    </message>
    <message>
        <source>%1 lost: “%2”</source>
        <translation>%1 entfallen: „%2“</translation>
    </message>
    <message>
        <source>%1 added: “%2”</source>
        <translation>%1 hinzugefügt: „%2“</translation>
    </message>
    <message>
        <source>%1 changed: “%2” to “%3”</source>
        <translation>%1 geändert: „%2“ in „%3“</translation>
    </message>
    <message>
        <source>Select the words to rewrite.</source>
        <translation>Markieren Sie die Wörter, die umformuliert werden sollen.</translation>
    </message>
    <message>
        <source>The selection has %L1 characters, and a rewrite takes at most %L2.</source>
        <translation>Die Auswahl hat %L1 Zeichen, eine Umformulierung nimmt höchstens %L2.</translation>
    </message>
    <message>
        <source>Select less.</source>
        <translation>Markieren Sie weniger.</translation>
    </message>
    <message>
        <source>The instruction is empty.</source>
        <translation>Die Anweisung ist leer.</translation>
    </message>
    <message>
        <source>Say what the rewrite should do.</source>
        <translation>Sagen Sie, was die Umformulierung bewirken soll.</translation>
    </message>
    <message>
        <source>An instruction may have at most %L1 characters.</source>
        <translation>Eine Anweisung darf höchstens %L1 Zeichen haben.</translation>
    </message>
    <message>
        <source>The model’s rewrite was empty.</source>
        <translation>Die Umformulierung des Modells war leer.</translation>
    </message>
    <message>
        <source>The model mixed its own talk into the rewrite (“%1”), so it cannot be applied.</source>
        <translation>Das Modell hat eigene Bemerkungen in die Umformulierung gemischt („%1“), daher kann sie nicht übernommen werden.</translation>
    </message>
    <message>
        <source>The model refused: “%1”</source>
        <translation>Das Modell hat abgelehnt: „%1“</translation>
    </message>
    <message>
        <source>Stet has no objection. Try other words, or another model.</source>
        <translation>Stet hat keine Einwände. Versuchen Sie andere Worte oder ein anderes Modell.</translation>
    </message>
    <message>
        <source>This model, with its context of %L1 tokens, cannot both read and rewrite so long a passage.</source>
        <translation>Dieses Modell kann mit seinem Kontext von %L1 Tokens eine so lange Passage nicht zugleich lesen und umformulieren.</translation>
    </message>
    <message>
        <source>Select less, or choose a model with a larger context.</source>
        <translation>Markieren Sie weniger oder wählen Sie ein Modell mit größerem Kontext.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>[unverified: the text differs]</source>
        <translation>[unbestätigt: der Text weicht ab]</translation>
    </message>
    <message>
        <source>[unverified]</source>
        <translation>[unbestätigt]</translation>
    </message>
    <message>
        <source>No model is chosen, and Stet found no evidence to show.</source>
        <translation>Es ist kein Modell gewählt, und Stet hat keine Belege gefunden.</translation>
    </message>
    <message>
        <source>No model is chosen, so this is no answer. It is the evidence that Stet found.</source>
        <translation>Es ist kein Modell gewählt, daher ist dies keine Antwort. Es sind die Belege, die Stet gefunden hat.</translation>
    </message>
    <message numerus="yes">
        <source>Left %n note(s) in the margin.</source>
        <translation>
            <numerusform>%n Notiz am Rand hinterlassen.</numerusform>
            <numerusform>%n Notizen am Rand hinterlassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set aside: %1.</source>
        <translation>Zurückgestellt: %1.</translation>
    </message>
    <message>
        <source>The writer</source>
        <translation>Autor/in</translation>
    </message>
    <message numerus="yes">
        <source>%Ln suggestion(s)</source>
        <translation>
            <numerusform>%Ln Vorschlag</numerusform>
            <numerusform>%Ln Vorschläge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln comment(s)</source>
        <translation>
            <numerusform>%Ln Kommentar</numerusform>
            <numerusform>%Ln Kommentare</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln resolved comment(s)</source>
        <translation>
            <numerusform>%Ln erledigter Kommentar</numerusform>
            <numerusform>%Ln erledigte Kommentare</numerusform>
        </translation>
    </message>
    <message>
        <source>1 reply</source>
        <translation>1 Antwort</translation>
    </message>
    <message>
        <source>%L1 replies</source>
        <translation>%L1 Antworten</translation>
    </message>
    <message>
        <source>You have all its notes already.</source>
        <translation>Sie haben bereits alle Notizen daraus.</translation>
    </message>
    <message>
        <source>It brought no comments or suggestions.</source>
        <translation>Die Datei enthielt keine Kommentare oder Vorschläge.</translation>
    </message>
    <message>
        <source>It brought %1.</source>
        <translation>Übernommen: %1.</translation>
    </message>
    <message>
        <source>It brought %1 and %2.</source>
        <translation>Übernommen: %1 und %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) could not be placed in the text.</source>
        <translation>
            <numerusform>%Ln Notiz konnte im Text nicht verortet werden.</numerusform>
            <numerusform>%Ln Notizen konnten im Text nicht verortet werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not placed: %1.</source>
        <translation>Nicht verortet: %1.</translation>
    </message>
    <message>
        <source>Not placed: %1 on “%2”.</source>
        <translation>Nicht verortet: %1 zu „%2“.</translation>
    </message>
    <message>
        <source>Its text differs from your draft; only tracked changes come in.</source>
        <translation>Ihr Entwurf weicht vom Text der Kopie ab; übernommen werden nur nachverfolgte Änderungen.</translation>
    </message>
    <message>
        <source>An export cannot take the place of the draft itself.</source>
        <translation>Ein Export kann nicht den Entwurf selbst ersetzen.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Choose another place for it.</source>
        <translation>Wählen Sie einen anderen Speicherort.</translation>
    </message>
    <message>
        <source>Before “%1” was imported</source>
        <translation>Vor dem Import von „%1“</translation>
    </message>
    <message>
        <source>A Word file is imported as Markdown, so it cannot be saved as “%1”.</source>
        <translation>Eine Word-Datei wird als Markdown importiert und kann daher nicht als „%1“ gespeichert werden.</translation>
    </message>
    <message>
        <source>Choose a new name that ends in .md.</source>
        <translation>Wählen Sie einen neuen Namen, der auf .md endet.</translation>
    </message>
    <message>
        <source>“%1” is open.</source>
        <translation>„%1“ ist geöffnet.</translation>
    </message>
    <message>
        <source>Close it first, or choose another name.</source>
        <translation>Schließen Sie die Datei zuerst oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Estimating the risk</source>
        <translation>Risiko wird geschätzt</translation>
    </message>
    <message>
        <source>Drafting</source>
        <translation>Entwurf entsteht</translation>
    </message>
    <message>
        <source>Hearing the critic, a reader and the panel</source>
        <translation>Kritiker, Leser und Runde werden gehört</translation>
    </message>
    <message>
        <source>Weighing what they found</source>
        <translation>Befunde werden abgewogen</translation>
    </message>
    <message>
        <source>Revising</source>
        <translation>Wird überarbeitet</translation>
    </message>
    <message>
        <source>Rewritten directly</source>
        <translation>Direkt umformuliert</translation>
    </message>
    <message>
        <source>Rewritten under constraints</source>
        <translation>Mit Vorgaben umformuliert</translation>
    </message>
    <message>
        <source>Rewritten with deliberation</source>
        <translation>Nach Beratung umformuliert</translation>
    </message>
    <message>
        <source>Not rewritten</source>
        <translation>Nicht umformuliert</translation>
    </message>
    <message>
        <source>Held: it would change “%1”, which you have protected.</source>
        <translation>Zurückgehalten: Es würde „%1“ ändern, das Sie geschützt haben.</translation>
    </message>
    <message>
        <source>Critic</source>
        <translation>Kritiker</translation>
    </message>
    <message>
        <source>Found no fault.</source>
        <translation>Fand keinen Mangel.</translation>
    </message>
    <message>
        <source>A simulated reader</source>
        <translation>Ein simulierter Leser</translation>
    </message>
    <message>
        <source>Might get wrong: %1</source>
        <translation>Könnte missverstehen: %1</translation>
    </message>
    <message>
        <source>Hindsight ordered a revision</source>
        <translation>Die Rückschau verlangte eine Überarbeitung</translation>
    </message>
    <message>
        <source>Hindsight passed the draft</source>
        <translation>Die Rückschau billigte den Entwurf</translation>
    </message>
    <message>
        <source>Review of “%1”</source>
        <translation>Lektorat zu „%1“</translation>
    </message>
    <message>
        <source>Not found in the text</source>
        <translation>Im Text nicht gefunden</translation>
    </message>
    <message>
        <source>“%1” %2</source>
        <translation>„%1“ %2</translation>
    </message>
    <message>
        <source>It is damaged: its part %1 cannot be unpacked.</source>
        <translation>Die Datei ist beschädigt: Ihr Teil %1 lässt sich nicht entpacken.</translation>
    </message>
    <message>
        <source>It is damaged: the XML of its part %1 breaks at line %2. %3</source>
        <translation>Die Datei ist beschädigt: Das XML ihres Teils %1 ist in Zeile %2 fehlerhaft. %3</translation>
    </message>
    <message numerus="yes">
        <source>The review has %Ln open note(s).</source>
        <translation>
            <numerusform>Das Lektorat hat %Ln offene Notiz.</numerusform>
            <numerusform>Das Lektorat hat %Ln offene Notizen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The text has %Ln word(s).</source>
        <translation>
            <numerusform>Der Text hat %Ln Wort.</numerusform>
            <numerusform>Der Text hat %Ln Wörter.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model wrote far more than it was asked for, and was stopped.</source>
        <translation>Das Modell hat weit mehr geschrieben als verlangt und wurde gestoppt.</translation>
    </message>
    <message>
        <source>This expression is too costly to match against the whole text</source>
        <translation>Dieser Ausdruck ist zu aufwendig für den ganzen Text</translation>
    </message>
    <message>
        <source>Agrees with you</source>
        <translation>Stimmt Ihnen zu</translation>
    </message>
    <message>
        <source>Disagrees with you</source>
        <translation>Widerspricht Ihnen</translation>
    </message>
    <message numerus="yes">
        <source>The model read %L1 of %Ln word(s) in %2 sections, %3 of them unchanged</source>
        <translation>
            <numerusform>Das Modell las %L1 von %Ln Wort in %2 Abschnitten, davon %3 unverändert</numerusform>
            <numerusform>Das Modell las %L1 von %Ln Wörtern in %2 Abschnitten, davon %3 unverändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read all %Ln word(s) in %1 sections, %2 of them unchanged</source>
        <translation>
            <numerusform>%Ln Wort in %1 Abschnitten gelesen, davon %2 unverändert</numerusform>
            <numerusform>Alle %Ln Wörter in %1 Abschnitten gelesen, davon %2 unverändert</numerusform>
        </translation>
    </message>
    <message>
        <source>Your text is still here. Save it under another name, or under the same one to replace that file.</source>
        <translation>Ihr Text ist noch da. Speichern Sie ihn unter einem anderen Namen, oder unter demselben, um diese Datei zu ersetzen.</translation>
    </message>
    <message>
        <source>Made ordinary paragraphs of code that has footnotes, pictures or links</source>
        <translation>Code mit Fußnoten, Bildern oder Links wurde zu gewöhnlichen Absätzen</translation>
    </message>
    <message>
        <source>Could not hide remarks that are never closed</source>
        <translation>Bemerkungen, die nie geschlossen werden, ließen sich nicht ausblenden</translation>
    </message>
    <message>
        <source>Reviews with this model will use --proofreading %1.</source>
        <translation>Lektorate mit diesem Modell verwenden --proofreading %1.</translation>
    </message>
    <message>
        <source>A trial needs a model.</source>
        <translation>Eine Probe braucht ein Modell.</translation>
    </message>
    <message>
        <source>Choose one in the window, or give --model.</source>
        <translation>Wählen Sie eines im Fenster oder geben Sie --model an.</translation>
    </message>
    <message>
        <source>Trying it on a passage of Stet’s own. This takes a minute or two…</source>
        <translation>Es wird an einem Text von Stet erprobt. Das dauert ein, zwei Minuten …</translation>
    </message>
    <message>
        <source>Instead, try the chosen model on a passage with known faults.</source>
        <translation>Stattdessen das gewählte Modell an einem Text mit bekannten Fehlern erproben.</translation>
    </message>
    <message>
        <source>“%1” is not a depth.</source>
        <translation>„%1“ ist keine Tiefe.</translation>
    </message>
    <message>
        <source>“%1” is not a way of proofreading.</source>
        <translation>„%1“ ist keine Art des Korrekturlesens.</translation>
    </message>
    <message numerus="yes">
        <source>With discussions and the like, the review would make up to %n request(s).</source>
        <translation>
            <numerusform>Mit Diskussionen und Ähnlichem würde das Lektorat bis zu %n Anfrage stellen.</numerusform>
            <numerusform>Mit Diskussionen und Ähnlichem würde das Lektorat bis zu %n Anfragen stellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>How much advice on style: light, standard or thorough.</source>
        <translation>Wie viel Rat zum Stil: light, standard oder thorough.</translation>
    </message>
    <message>
        <source>Ask advisors who reached their limit for new points.</source>
        <translation>Berater, die ihre Obergrenze erreicht haben, um neue Punkte bitten.</translation>
    </message>
    <message>
        <source>How the Proofreader reads: batch or copy-edit.</source>
        <translation>Wie der Korrektor liest: batch oder copy-edit.</translation>
    </message>
    <message>
        <source>Give --more for new points.</source>
        <translation>Mit --more erhalten Sie neue Punkte.</translation>
    </message>
    <message>
        <source>See also “%1”</source>
        <translation>Siehe auch „%1“</translation>
    </message>
    <message>
        <source>a comma</source>
        <translation>ein Komma</translation>
    </message>
    <message>
        <source>a question mark</source>
        <translation>ein Fragezeichen</translation>
    </message>
    <message>
        <source>a semicolon</source>
        <translation>ein Semikolon</translation>
    </message>
    <message>
        <source>a full stop</source>
        <translation>ein Punkt</translation>
    </message>
    <message>
        <source>“%1” looks like a misspelling of “%2”.</source>
        <translation>„%1“ ist wohl ein Schreibfehler für „%2“.</translation>
    </message>
    <message>
        <source>“%1” is a word, but “%2” seems to be the one that you mean.</source>
        <translation>„%1“ ist ein Wort, aber gemeint ist wohl „%2“.</translation>
    </message>
    <message>
        <source>The rest of the sentence calls for “%2”, not “%1”.</source>
        <translation>Der übrige Satz verlangt „%2“, nicht „%1“.</translation>
    </message>
    <message>
        <source>The words beside it take “%2”, not “%1”.</source>
        <translation>Die Nachbarwörter verlangen „%2“, nicht „%1“.</translation>
    </message>
    <message>
        <source>Check the apostrophe: the sense seems to be “%1”.</source>
        <translation>Prüfen Sie den Apostroph: Gemeint ist wohl „%1“.</translation>
    </message>
    <message>
        <source>“%1” takes a capital here.</source>
        <translation>„%1“ wird hier großgeschrieben.</translation>
    </message>
    <message>
        <source>The sentence goes on, so “%1” takes no capital.</source>
        <translation>Der Satz geht weiter, also wird „%1“ kleingeschrieben.</translation>
    </message>
    <message>
        <source>Used like this, it is written “%1”.</source>
        <translation>So gebraucht, schreibt man es „%1“.</translation>
    </message>
    <message>
        <source>The word “%1” seems to be missing.</source>
        <translation>Hier fehlt wohl das Wort „%1“.</translation>
    </message>
    <message>
        <source>The sentence has no place for this “%1”.</source>
        <translation>Dieses „%1“ hat im Satz keinen Platz.</translation>
    </message>
    <message>
        <source>“%1” stands twice.</source>
        <translation>„%1“ steht doppelt.</translation>
    </message>
    <message>
        <source>This needs %1.</source>
        <translation>Hier fehlt %1.</translation>
    </message>
    <message>
        <source>This comma parts words that belong together.</source>
        <translation>Dieses Komma trennt Wörter, die zusammengehören.</translation>
    </message>
    <message>
        <source>This needs %1, not %2.</source>
        <translation>Hierher gehört %1, nicht %2.</translation>
    </message>
    <message>
        <source>Grammar</source>
        <translation>Grammatik</translation>
    </message>
    <message>
        <source>Choice of words</source>
        <translation>Wortwahl</translation>
    </message>
    <message>
        <source>Rhythm</source>
        <translation>Rhythmus</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>Klarheit</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>Dialog</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>The model did not copy what it was given, so the Proofreader read with the panel instead.</source>
        <translation>Das Modell hat den Text nicht abgeschrieben, deshalb hat der Korrektor stattdessen mit der Runde gelesen.</translation>
    </message>
    <message numerus="yes">
        <source>The model did not copy %Ln short passage(s), which only the built-in checks have read.</source>
        <translation>
            <numerusform>Das Modell hat %Ln kurze Stelle nicht abgeschrieben; nur die integrierten Prüfungen haben sie gelesen.</numerusform>
            <numerusform>Das Modell hat %Ln kurze Stellen nicht abgeschrieben; nur die integrierten Prüfungen haben sie gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whole paragraph</source>
        <translation>Ganzer Absatz</translation>
    </message>
    <message>
        <source>Whole scene</source>
        <translation>Ganze Szene</translation>
    </message>
    <message>
        <source>The Proofreader is copy-editing</source>
        <translation>Der Korrektor liest Satz für Satz</translation>
    </message>
    <message>
        <source>%1 reached the limit on notes, and may have more to say.</source>
        <translation>Obergrenze für Notizen erreicht, vielleicht gibt es mehr zu sagen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 words (about %2 tokens, in up to %n request(s)) will be read by %3 on this computer, which may take a long time.</source>
        <translation>
            <numerusform>%1 Wörter (etwa %2 Token, in bis zu %n Anfrage) werden von %3 auf diesem Computer gelesen, was lange dauern kann.</numerusform>
            <numerusform>%1 Wörter (etwa %2 Token, in bis zu %n Anfragen) werden von %3 auf diesem Computer gelesen, was lange dauern kann.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 words (about %2 tokens, in up to %n request(s)) will be sent to %3 at %4.</source>
        <translation>
            <numerusform>%1 Wörter (etwa %2 Token, in bis zu %n Anfrage) werden an %3 bei %4 gesendet.</numerusform>
            <numerusform>%1 Wörter (etwa %2 Token, in bis zu %n Anfragen) werden an %3 bei %4 gesendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>found %1 of %2 errors</source>
        <translation>%1 von %2 Fehlern gefunden</translation>
    </message>
    <message numerus="yes">
        <source>%n false alarm(s)</source>
        <translation>
            <numerusform>%n Fehlalarm</numerusform>
            <numerusform>%n Fehlalarme</numerusform>
        </translation>
    </message>
    <message>
        <source>stopped after a minute and a half</source>
        <translation>nach anderthalb Minuten abgebrochen</translation>
    </message>
    <message numerus="yes">
        <source>about %Ln minute(s) for %L1 words</source>
        <translation>
            <numerusform>etwa %Ln Minute für %L1 Wörter</numerusform>
            <numerusform>etwa %Ln Minuten für %L1 Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>Good for proofreading. It follows the panel’s instructions, so it is worth asking for advice too.</source>
        <translation>Gut zum Korrekturlesen. Es folgt den Anweisungen für die Runde, also lohnt es sich auch, es um Rat zu fragen.</translation>
    </message>
    <message>
        <source>Good for proofreading, by copy-editing. As one of the panel it is slow on this computer, so advice on style will be a long wait.</source>
        <translation>Gut zum Korrekturlesen, Satz für Satz. In der Runde ist es auf diesem Computer langsam; auf Rat zum Stil werden Sie lange warten.</translation>
    </message>
    <message>
        <source>Good for proofreading, by copy-editing. It missed plain errors as one of the panel, so expect little of its advice on style.</source>
        <translation>Gut zum Korrekturlesen, Satz für Satz. In der Runde hat es klare Fehler übersehen; erwarten Sie wenig von seinem Rat zum Stil.</translation>
    </message>
    <message>
        <source>It finds too little to be of much use. Try a larger model; the built-in checks run with any.</source>
        <translation>Es findet zu wenig, um viel zu nützen. Versuchen Sie ein größeres Modell; die integrierten Prüfungen laufen mit jedem.</translation>
    </message>
    <message>
        <source>With the panel</source>
        <translation>Mit der Runde</translation>
    </message>
    <message>
        <source>Copy-editing</source>
        <translation>Satz für Satz</translation>
    </message>
    <message>
        <source>The server takes no schema for “%1”, so Stet asks for the form in words and checks each reply.</source>
        <translation>Der Server nimmt für „%1“ kein Schema an. Stet beschreibt die Form daher in Worten und prüft jede Antwort.</translation>
    </message>
    <message>
        <source>This Ollama keeps “%1” to a schema only if it thinks first, which is slow. Ollama 0.31.2 or later does not need that.</source>
        <translation>Dieses Ollama hält „%1“ nur an ein Schema, wenn es zuerst nachdenkt, und das ist langsam. Ab Ollama 0.31.2 ist das nicht nötig.</translation>
    </message>
    <message>
        <source>The server rejects some options for “%1”, so Stet leaves them out: %2.</source>
        <translation>Der Server lehnt für „%1“ einige Optionen ab, daher lässt Stet sie weg: %2.</translation>
    </message>
    <message>
        <source>The workspace’s ID holds a space or a character that no ID has.</source>
        <translation>Die Workspace-ID enthält ein Leerzeichen oder ein Zeichen, das in keiner ID vorkommt.</translation>
    </message>
    <message>
        <source>The API key is not tied to a workspace, and none is given.</source>
        <translation>Der API-Schlüssel ist an keinen Workspace gebunden, und es ist keiner angegeben.</translation>
    </message>
    <message>
        <source>Anthropic did not accept the workspace.</source>
        <translation>Anthropic hat den Workspace nicht akzeptiert.</translation>
    </message>
    <message>
        <source>Copy its ID from the Claude Console, and give it under “Choose a model” or in ANTHROPIC_WORKSPACE_ID.</source>
        <translation>Kopieren Sie seine ID aus der Claude Console und geben Sie sie unter „Modell wählen“ oder in ANTHROPIC_WORKSPACE_ID an.</translation>
    </message>
    <message>
        <source>Close other programs, or choose a smaller model.</source>
        <translation>Schließen Sie andere Programme, oder wählen Sie ein kleineres Modell.</translation>
    </message>
    <message>
        <source>The server has no tools for “%1”, so Stet chooses what it reads.</source>
        <translation>Der Server bietet für „%1“ keine Werkzeuge, daher wählt Stet aus, was es liest.</translation>
    </message>
    <message>
        <source>A discussion lacks the reply of %1.</source>
        <translation>In einer Diskussion fehlt die Antwort von %1.</translation>
    </message>
    <message>
        <source>Strong models, paid for by use. The text that you review is sent to %1, and Stet asks before it first does so. Make an API key at %2.</source>
        <translation>Starke Modelle, bezahlt nach Nutzung. Der Text, den Sie lektorieren lassen, wird an %1 gesendet; vor dem ersten Mal fragt Stet nach. Einen API-Schlüssel erstellen Sie unter %2.</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>Auf diesem Computer</translation>
    </message>
    <message>
        <source>Free and private. Ollama, a separate program, runs a model that you download once.</source>
        <translation>Kostenlos und privat. Ollama, ein eigenes Programm, führt ein Modell aus, das Sie einmal herunterladen.</translation>
    </message>
    <message>
        <source>Free, on this computer. Load a model in %1, and start its server.</source>
        <translation>Kostenlos, auf diesem Computer. Laden Sie ein Modell in %1 und starten Sie dessen Server.</translation>
    </message>
    <message>
        <source>Another server</source>
        <translation>Anderer Server</translation>
    </message>
    <message>
        <source>Any server that speaks as OpenAI’s does.</source>
        <translation>Jeder Server, der spricht wie der von OpenAI.</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Kein Modell</translation>
    </message>
    <message>
        <source>Only the built-in checks: precise rules for spelling, grammar and wordiness. They need no setting up and send nothing, but cannot judge a story or an argument.</source>
        <translation>Nur die integrierten Prüfungen: genaue Regeln für Rechtschreibung, Grammatik und Weitschweifigkeit. Sie brauchen keine Einrichtung und senden nichts, können aber keine Geschichte und kein Argument beurteilen.</translation>
    </message>
    <message>
        <source>Embeddings (optional)</source>
        <translation>Embeddings (optional)</translation>
    </message>
    <message>
        <source>A small extra model, run by Ollama, that compares passages by their meaning. Reviews do not use one. Leave the name empty for none.</source>
        <translation>Ein kleines Zusatzmodell in Ollama, das Passagen nach ihrer Bedeutung vergleicht. Lektorate verwenden es nicht. Lassen Sie den Namen leer, wenn Sie keines möchten.</translation>
    </message>
    <message>
        <source>A context of %L1 tokens</source>
        <translation>Ein Kontext von %L1 Tokens</translation>
    </message>
    <message>
        <source>keeps to a schema</source>
        <translation>hält sich an ein Schema</translation>
    </message>
    <message>
        <source>takes no schema</source>
        <translation>nimmt kein Schema an</translation>
    </message>
    <message>
        <source>calls tools</source>
        <translation>ruft Werkzeuge auf</translation>
    </message>
    <message>
        <source>calls no tools</source>
        <translation>ruft keine Werkzeuge auf</translation>
    </message>
    <message>
        <source>thinks first</source>
        <translation>denkt zuerst nach</translation>
    </message>
    <message>
        <source>slow before Ollama 0.31.2</source>
        <translation>langsam vor Ollama 0.31.2</translation>
    </message>
    <message>
        <source>gives log-probabilities</source>
        <translation>liefert Log-Wahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>gives no log-probabilities</source>
        <translation>liefert keine Log-Wahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>There was room for only the key lines of %1.</source>
        <translation>Von %1 war nur für die wichtigsten Zeilen Platz.</translation>
    </message>
    <message>
        <source>The book’s title.</source>
        <translation>Der Titel des Buches.</translation>
    </message>
    <message>
        <source>A word or two of it, for the head of each page.</source>
        <translation>Ein oder zwei Wörter daraus, für die Kopfzeile.</translation>
    </message>
    <message>
        <source>The author’s own name.</source>
        <translation>Der eigene Name des Autors.</translation>
    </message>
    <message>
        <source>The name to publish under, if it is another.</source>
        <translation>Der Name, unter dem veröffentlicht wird, falls es ein anderer ist.</translation>
    </message>
    <message>
        <source>A line of the contact block. Give it once for each.</source>
        <translation>Eine Zeile der Kontaktdaten. Für jede einmal angeben.</translation>
    </message>
    <message>
        <source>The book’s language, such as en-GB.</source>
        <translation>Die Sprache des Buches, etwa en-GB.</translation>
    </message>
    <message>
        <source>A picture for the e-book’s cover.</source>
        <translation>Ein Bild für das Cover des E-Books.</translation>
    </message>
    <message>
        <source>The e-book’s ISBN or other identifier.</source>
        <translation>Die ISBN oder eine andere Kennung des E-Books.</translation>
    </message>
    <message>
        <source>“%1” is not a language that Stet knows.</source>
        <translation>„%1“ ist keine Sprache, die Stet kennt.</translation>
    </message>
    <message>
        <source>Give its tag, such as en, en-GB or zh-Hant.</source>
        <translation>Geben Sie ihr Kürzel an, etwa en, en-GB oder zh-Hant.</translation>
    </message>
    <message>
        <source>Keep a book’s title, author and cover for its exports, and print them.</source>
        <translation>Titel, Autor und Cover eines Buches für seine Exporte festhalten und ausgeben.</translation>
    </message>
    <message>
        <source>End it in .docx, .pdf, .epub, .html or .md.</source>
        <translation>Lassen Sie ihn auf .docx, .pdf, .epub, .html oder .md enden.</translation>
    </message>
    <message>
        <source>--submission is novel or story, not “%1”.</source>
        <translation>--submission ist novel oder story, nicht „%1“.</translation>
    </message>
    <message>
        <source>There is no editorial letter on this text yet.</source>
        <translation>Zu diesem Text gibt es noch kein Gutachten.</translation>
    </message>
    <message>
        <source>Have one written with stet review --letter.</source>
        <translation>Lassen Sie mit stet review --letter eines schreiben.</translation>
    </message>
    <message>
        <source>Convert a text to Word, PDF, EPUB, HTML or Markdown.</source>
        <translation>Einen Text in Word, PDF, EPUB, HTML oder Markdown umwandeln.</translation>
    </message>
    <message>
        <source>The file to write, ending in .docx, .pdf, .epub, .html or .md; also -o.</source>
        <translation>Die zu schreibende Datei, mit der Endung .docx, .pdf, .epub, .html oder .md; auch -o.</translation>
    </message>
    <message>
        <source>The editorial letter, and nothing else.</source>
        <translation>Das Gutachten und sonst nichts.</translation>
    </message>
    <message>
        <source>Only these, such as 1-3 or 2,5.</source>
        <translation>Nur diese, etwa 1-3 oder 2,5.</translation>
    </message>
    <message>
        <source>In Shunn’s format for a novel or a story.</source>
        <translation>In Shunns Format für einen Roman (novel) oder eine Erzählung (story).</translation>
    </message>
    <message>
        <source>In Courier instead of Times.</source>
        <translation>In Courier statt Times.</translation>
    </message>
    <message>
        <source>A project becomes a new book, so it goes with neither --onto nor --track-changes.</source>
        <translation>Ein Projekt wird ein neues Buch und verträgt sich daher weder mit --onto noch mit --track-changes.</translation>
    </message>
    <message>
        <source>There is no folder to write to.</source>
        <translation>Es ist kein Zielordner angegeben.</translation>
    </message>
    <message>
        <source>Convert a Word or RTF file, or a Scrivener or novelWriter project, to Markdown with notes.</source>
        <translation>Eine Word- oder RTF-Datei oder ein Scrivener- oder novelWriter-Projekt in Markdown mit Notizen umwandeln.</translation>
    </message>
    <message>
        <source>The Markdown file to write, or the folder for a project; also -o.</source>
        <translation>Die zu schreibende Markdown-Datei oder der Ordner für ein Projekt; auch -o.</translation>
    </message>
    <message>
        <source>Genre</source>
        <translation>Genre</translation>
    </message>
    <message>
        <source>(In answer to: %1)</source>
        <translation>(Antwort auf: %1)</translation>
    </message>
    <message>
        <source>Put this genre in the brief.</source>
        <translation>Dieses Genre ins Briefing eintragen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln open note(s)</source>
        <translation>
            <numerusform>%Ln offene Notiz</numerusform>
            <numerusform>%Ln offene Notizen</numerusform>
        </translation>
    </message>
    <message>
        <source>List the stored notes and threads, without a review.</source>
        <translation>Die gespeicherten Notizen und Diskussionen auflisten, ohne Lektorat.</translation>
    </message>
    <message>
        <source>Give --letter or --no-letter, not both.</source>
        <translation>Geben Sie --letter oder --no-letter an, nicht beides.</translation>
    </message>
    <message>
        <source>Give --new-brief to have them read again.</source>
        <translation>Mit --new-brief werden sie neu gelesen.</translation>
    </message>
    <message>
        <source>End with an editorial letter on the text as it is, however short.</source>
        <translation>Mit einem Gutachten über den jetzigen Text enden, so kurz er auch ist.</translation>
    </message>
    <message>
        <source>Read again what was read under an earlier brief.</source>
        <translation>Neu lesen, was nach einem früheren Briefing gelesen wurde.</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1: „%2“</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>--%1 takes a name, “=” and a text, not “%2”.</source>
        <translation>--%1 erwartet einen Namen, „=“ und einen Text, nicht „%2“.</translation>
    </message>
    <message>
        <source>Give --stored or --fresh, not both.</source>
        <translation>Geben Sie --stored oder --fresh an, nicht beides.</translation>
    </message>
    <message>
        <source>Have the story read, and print its people, places, facts and timeline.</source>
        <translation>Die Geschichte lesen lassen und ihre Figuren, Orte, Fakten und Zeitleiste ausgeben.</translation>
    </message>
    <message>
        <source>Print only what is known already, and send no text.</source>
        <translation>Nur ausgeben, was schon bekannt ist, und keinen Text senden.</translation>
    </message>
    <message>
        <source>Keep your own note on someone or something.</source>
        <translation>Eine eigene Anmerkung zu jemandem oder etwas festhalten.</translation>
    </message>
    <message>
        <source>Set their other names, with commas between them.</source>
        <translation>Die weiteren Namen festlegen, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Also called: %1</source>
        <translation>Auch genannt: %1</translation>
    </message>
    <message>
        <source>Your note: %1</source>
        <translation>Ihre Anmerkung: %1</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>The index “%1” is broken. %2</source>
        <translation>Das Verzeichnis „%1“ ist fehlerhaft. %2</translation>
    </message>
    <message>
        <source>Until it is mended, the files are in the order of their names.</source>
        <translation>Bis es repariert ist, stehen die Dateien in der Reihenfolge ihrer Namen.</translation>
    </message>
    <message>
        <source>The folder is not there, or cannot be read.</source>
        <translation>Der Ordner ist nicht vorhanden oder lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>It holds more than %L1 files, which is the limit for a book.</source>
        <translation>Er enthält mehr als %L1 Dateien; das ist die Grenze für ein Buch.</translation>
    </message>
    <message>
        <source>Open the book’s own folder.</source>
        <translation>Öffnen Sie den Ordner des Buches selbst.</translation>
    </message>
    <message>
        <source>“%1” leads outside the book’s folder, so it was not opened.</source>
        <translation>„%1“ führt aus dem Ordner des Buches hinaus und wurde daher nicht geöffnet.</translation>
    </message>
    <message>
        <source>“%1” is still syncing.</source>
        <translation>„%1“ wird noch synchronisiert.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>The new order cannot be saved until it is mended.</source>
        <translation>Die neue Reihenfolge lässt sich erst speichern, wenn es repariert ist.</translation>
    </message>
    <message>
        <source>Another program has changed the book’s index.</source>
        <translation>Ein anderes Programm hat das Verzeichnis des Buches geändert.</translation>
    </message>
    <message>
        <source>It holds no chapters in Markdown or plain text.</source>
        <translation>Er enthält keine Kapitel in Markdown oder reinem Text.</translation>
    </message>
    <message>
        <source>“%1” is there already.</source>
        <translation>„%1“ ist schon vorhanden.</translation>
    </message>
    <message>
        <source>The folder “%1” could not be made.</source>
        <translation>Der Ordner „%1“ konnte nicht angelegt werden.</translation>
    </message>
    <message>
        <source>“%1” is not a picture.</source>
        <translation>„%1“ ist kein Bild.</translation>
    </message>
    <message>
        <source>A cover is a JPEG, PNG or GIF file.</source>
        <translation>Ein Cover ist eine JPEG-, PNG- oder GIF-Datei.</translation>
    </message>
    <message>
        <source>There is no chapter “%1”.</source>
        <translation>Es gibt kein Kapitel „%1“.</translation>
    </message>
    <message>
        <source>The text has %1.</source>
        <translation>Der Text hat %1.</translation>
    </message>
    <message>
        <source>Chapter %1 comes before the start of its range.</source>
        <translation>Kapitel %1 liegt vor dem Anfang seines Bereichs.</translation>
    </message>
    <message>
        <source>“%1” does not name chapters.</source>
        <translation>„%1“ bezeichnet keine Kapitel.</translation>
    </message>
    <message>
        <source>Write them as 1-3, or as 1,4,7.</source>
        <translation>Schreiben Sie sie als 1-3 oder als 1,4,7.</translation>
    </message>
    <message>
        <source>A screenplay has a layout of its own, and is sent in that.</source>
        <translation>Ein Drehbuch hat ein eigenes Layout und wird darin verschickt.</translation>
    </message>
    <message>
        <source>Only Word and PDF have a submission’s layout, or a choice of typeface.</source>
        <translation>Nur Word und PDF haben das Layout einer Einreichung oder eine Wahl der Schrift.</translation>
    </message>
    <message>
        <source>Guessed at letters in an encoding that is not known</source>
        <translation>Buchstaben in einer unbekannten Kodierung geraten</translation>
    </message>
    <message numerus="yes">
        <source>Read %n text(s) only up to where the file is cut off</source>
        <translation>
            <numerusform>%n Text nur bis zu der Stelle gelesen, an der die Datei abbricht</numerusform>
            <numerusform>%n Texte nur bis zu der Stelle gelesen, an der die Datei abbricht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n file(s) that could not be read</source>
        <translation>
            <numerusform>%n Datei weggelassen, die sich nicht lesen ließ</numerusform>
            <numerusform>%n Dateien weggelassen, die sich nicht lesen ließen</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out what is in the trash</source>
        <translation>Inhalt des Papierkorbs weggelassen</translation>
    </message>
    <message numerus="yes">
        <source>Kept %n document(s) beside the manuscript, since the project leaves them out of it</source>
        <translation>
            <numerusform>%n Dokument neben dem Manuskript abgelegt, da das Projekt es nicht dazu zählt</numerusform>
            <numerusform>%n Dokumente neben dem Manuskript abgelegt, da das Projekt sie nicht dazu zählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out the snapshots of earlier versions</source>
        <translation>Schnappschüsse früherer Fassungen weggelassen</translation>
    </message>
    <message>
        <source>Left out keywords and custom metadata</source>
        <translation>Schlagwörter und eigene Metadaten weggelassen</translation>
    </message>
    <message>
        <source>Kept placeholders as they were typed</source>
        <translation>Platzhalter so belassen, wie sie getippt wurden</translation>
    </message>
    <message>
        <source>Kept only the emphasis of styles that Markdown does not have</source>
        <translation>Von Formaten, die Markdown nicht hat, nur die Hervorhebung behalten</translation>
    </message>
    <message>
        <source>The project seems to be open, so its latest changes may be missing</source>
        <translation>Das Projekt scheint geöffnet zu sein; die letzten Änderungen fehlen daher vielleicht</translation>
    </message>
    <message>
        <source>Left out hidden text</source>
        <translation>Verborgenen Text weggelassen</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n change(s) proposed in CriticMarkup, and kept the words from before</source>
        <translation>
            <numerusform>%n in CriticMarkup vorgeschlagene Änderung weggelassen und den vorigen Wortlaut behalten</numerusform>
            <numerusform>%n in CriticMarkup vorgeschlagene Änderungen weggelassen und den vorigen Wortlaut behalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Printed math and TeX as they were typed</source>
        <translation>Formeln und TeX so gedruckt, wie sie getippt wurden</translation>
    </message>
    <message>
        <source>Printed citations and cross-references as they were typed</source>
        <translation>Zitatverweise und Querverweise so gedruckt, wie sie getippt wurden</translation>
    </message>
    <message>
        <source>Left out directives for other programs</source>
        <translation>Anweisungen für andere Programme weggelassen</translation>
    </message>
    <message>
        <source>Kept only the words within HTML tags</source>
        <translation>Von HTML-Tags nur die Wörter darin behalten</translation>
    </message>
    <message>
        <source>Set callouts and asides as quotations</source>
        <translation>Hinweiskästen und Einschübe als Zitate gesetzt</translation>
    </message>
    <message numerus="yes">
        <source>Kept only the words of %n link(s) to other pages</source>
        <translation>
            <numerusform>Von %n Link auf andere Seiten nur die Wörter behalten</numerusform>
            <numerusform>Von %n Links auf andere Seiten nur die Wörter behalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out these fields of the front matter</source>
        <translation>Diese Felder der Kopfdaten weggelassen</translation>
    </message>
    <message>
        <source>Printed what may be reminders to yourself</source>
        <translation>Gedruckt, was Merkzettel an Sie selbst sein könnten</translation>
    </message>
    <message>
        <source>Named no author, since the book’s details have none</source>
        <translation>Keinen Autor genannt, da die Buchangaben keinen haben</translation>
    </message>
    <message>
        <source>Gave no way to reach the author, since the book’s details have no contact</source>
        <translation>Keine Kontaktdaten angegeben, da die Buchangaben keine haben</translation>
    </message>
    <message>
        <source>Named no language, since the book’s details have none</source>
        <translation>Keine Sprache genannt, da die Buchangaben keine haben</translation>
    </message>
    <message numerus="yes">
        <source>Found no description, for readers who cannot see, of %n picture(s)</source>
        <translation>
            <numerusform>Für %n Bild keine Beschreibung für blinde Leser gefunden</numerusform>
            <numerusform>Für %n Bilder keine Beschreibung für blinde Leser gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>A letter on “%1”</source>
        <translation>Gutachten zu „%1“</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Erledigt: %1</translation>
    </message>
    <message>
        <source>It is too large: the limit is %L1 documents.</source>
        <translation>Es ist zu groß: Die Grenze liegt bei %L1 Dokumenten.</translation>
    </message>
    <message>
        <source>It is too large: the limit for the pictures in its text is %1 MB.</source>
        <translation>Es ist zu groß: Die Grenze für die Bilder im Text liegt bei %1 MB.</translation>
    </message>
    <message>
        <source>Name a new folder for the book.</source>
        <translation>Nennen Sie einen neuen Ordner für das Buch.</translation>
    </message>
    <message>
        <source>The folder that is to hold “%1” does not exist.</source>
        <translation>Der Ordner, der „%1“ aufnehmen soll, existiert nicht.</translation>
    </message>
    <message>
        <source>“%1” is inside the project, which is to stay as it is.</source>
        <translation>„%1“ liegt im Projekt, das unverändert bleiben soll.</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be made.</source>
        <translation>Der Ordner „%1“ lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>Not compiled</source>
        <translation>Nicht kompiliert</translation>
    </message>
    <message>
        <source>It is nested more than %1 levels deep.</source>
        <translation>Es ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>It holds no Scrivener or novelWriter project.</source>
        <translation>Es enthält kein Scrivener- oder novelWriter-Projekt.</translation>
    </message>
    <message>
        <source>It is in novelWriter’s format “%1”, and Stet reads 1.5 and 1.6.</source>
        <translation>Es hat das novelWriter-Format „%1“, und Stet liest 1.5 und 1.6.</translation>
    </message>
    <message>
        <source>Unpack it, and import the folder.</source>
        <translation>Entpacken Sie es und importieren Sie den Ordner.</translation>
    </message>
    <message>
        <source>It lies outside the project.</source>
        <translation>Es liegt außerhalb des Projekts.</translation>
    </message>
    <message>
        <source>It is missing or damaged.</source>
        <translation>Es fehlt oder ist beschädigt.</translation>
    </message>
    <message>
        <source>It is not in the format of Scrivener 3.</source>
        <translation>Es hat nicht das Format von Scrivener 3.</translation>
    </message>
    <message>
        <source>Open it once in Scrivener 3, which converts older projects.</source>
        <translation>Öffnen Sie es einmal in Scrivener 3, das ältere Projekte umwandelt.</translation>
    </message>
    <message>
        <source>It is too large: the limit is %L1 XML elements.</source>
        <translation>Es ist zu groß: Die Grenze liegt bei %L1 XML-Elementen.</translation>
    </message>
    <message>
        <source>It is damaged at line %1.</source>
        <translation>Es ist in Zeile %1 beschädigt.</translation>
    </message>
    <message>
        <source>It is not in Rich Text Format (.rtf).</source>
        <translation>Es ist nicht im Rich Text Format (.rtf).</translation>
    </message>
    <message>
        <source>It is too large: the limit is %1 MB unpacked.</source>
        <translation>Es ist zu groß: Die Grenze liegt entpackt bei %1 MB.</translation>
    </message>
    <message>
        <source>There is not enough memory to pack the file.</source>
        <translation>Der Speicher reicht nicht, um die Datei zu packen.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>A conflict between two versions has not been settled.</source>
        <translation>Ein Konflikt zwischen zwei Fassungen ist nicht aufgelöst.</translation>
    </message>
    <message>
        <source>The index cannot hold this order as it is written.</source>
        <translation>Das Verzeichnis kann diese Reihenfolge so, wie es geschrieben ist, nicht aufnehmen.</translation>
    </message>
    <message>
        <source>Undo the change, or give each entry a line of its own in the index.</source>
        <translation>Machen Sie die Änderung rückgängig oder geben Sie jedem Eintrag im Verzeichnis eine eigene Zeile.</translation>
    </message>
    <message>
        <source>A link is not closed.</source>
        <translation>Ein Link ist nicht geschlossen.</translation>
    </message>
    <message>
        <source>The list is too long</source>
        <translation>Die Liste ist zu lang</translation>
    </message>
    <message>
        <source>There is no list called “%1”.</source>
        <translation>Es gibt keine Liste namens „%1“.</translation>
    </message>
    <message>
        <source>Appendices</source>
        <translation>Anhänge</translation>
    </message>
    <message>
        <source>As a whole</source>
        <translation>Im Ganzen</translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>Der Anfang</translation>
    </message>
    <message>
        <source>The ending</source>
        <translation>Der Schluss</translation>
    </message>
    <message>
        <source>A plan for revision</source>
        <translation>Ein Plan zur Überarbeitung</translation>
    </message>
    <message>
        <source>A model wrote this from the advisors’ notes on each section. It has not read the text in one piece.</source>
        <translation>Ein Modell hat dies aus den Notizen der Berater zu jedem Abschnitt geschrieben. Es hat den Text nicht am Stück gelesen.</translation>
    </message>
    <message>
        <source>A model wrote this after reading the whole text in one piece, with the advisors’ notes.</source>
        <translation>Ein Modell hat dies geschrieben, nachdem es den ganzen Text am Stück und die Notizen der Berater gelesen hatte.</translation>
    </message>
    <message>
        <source>The text is too long for this model to read in one piece. It wrote this from every chapter’s summary, the opening, the ending and the advisors’ notes.</source>
        <translation>Der Text ist zu lang, als dass dieses Modell ihn am Stück lesen könnte. Es schrieb dies nach der Zusammenfassung jedes Kapitels, dem Anfang, dem Schluss und den Notizen der Berater.</translation>
    </message>
    <message>
        <source>The text is too long for this model to read in one piece. It wrote this from the chapters’ summaries, shortened to fit, the opening, the ending and the advisors’ notes.</source>
        <translation>Der Text ist zu lang, als dass dieses Modell ihn am Stück lesen könnte. Es schrieb dies nach den gekürzten Zusammenfassungen der Kapitel, dem Anfang, dem Schluss und den Notizen der Berater.</translation>
    </message>
    <message numerus="yes">
        <source>Key sentences stood in for the summaries of %n chapter(s).</source>
        <translation>
            <numerusform>Kernsätze ersetzten die Zusammenfassung von %n Kapitel.</numerusform>
            <numerusform>Kernsätze ersetzten die Zusammenfassungen von %n Kapiteln.</numerusform>
        </translation>
    </message>
    <message>
        <source>It was cut off at the model’s limit.</source>
        <translation>Es brach an der Grenze des Modells ab.</translation>
    </message>
    <message>
        <source>You have changed a little of the text since.</source>
        <translation>Sie haben den Text seither ein wenig geändert.</translation>
    </message>
    <message>
        <source>Not all of the story’s facts could be compared. %1</source>
        <translation>Nicht alle Fakten der Geschichte ließen sich vergleichen. %1</translation>
    </message>
    <message>
        <source>Small models are often wrong about contradictions, and this one has not had its trial.</source>
        <translation>Kleine Modelle irren sich oft bei Widersprüchen, und dieses hatte noch keine Probe.</translation>
    </message>
    <message>
        <source>An editorial letter needs a model.</source>
        <translation>Ein Gutachten braucht ein Modell.</translation>
    </message>
    <message>
        <source>In its trial this model could not tell a contradiction from a change, so the Continuity Editor did not read.</source>
        <translation>In seiner Probe konnte dieses Modell einen Widerspruch nicht von einer Veränderung unterscheiden, daher hat der Anschlussprüfer nicht gelesen.</translation>
    </message>
    <message>
        <source>Choose a larger model, or compare the facts yourself on the Story page.</source>
        <translation>Wählen Sie ein größeres Modell oder vergleichen Sie die Fakten selbst auf der Seite Geschichte.</translation>
    </message>
    <message>
        <source>Elsewhere: “%1”</source>
        <translation>Anderswo: „%1“</translation>
    </message>
    <message>
        <source>%1 has: “%2”</source>
        <translation>In %1 steht: „%2“</translation>
    </message>
    <message>
        <source>The selection is private, and is not sent to a model.</source>
        <translation>Die Auswahl ist privat und wird an kein Modell gesendet.</translation>
    </message>
    <message>
        <source>Select some prose, or let models read private comments in Preferences.</source>
        <translation>Wählen Sie Prosa aus oder erlauben Sie Modellen in den Einstellungen, private Kommentare zu lesen.</translation>
    </message>
    <message numerus="yes">
        <source>%n section(s) of the story could not be read.</source>
        <translation>
            <numerusform>%n Abschnitt der Geschichte konnte nicht gelesen werden.</numerusform>
            <numerusform>%n Abschnitte der Geschichte konnten nicht gelesen werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have changed these words since.</source>
        <translation>Sie haben diese Wörter inzwischen geändert.</translation>
    </message>
    <message>
        <source>Show More (%L1 left)</source>
        <translation>Mehr zeigen (noch %L1)</translation>
    </message>
    <message>
        <source>The Continuity Editor is comparing passages</source>
        <translation>Der Anschlussprüfer vergleicht Stellen</translation>
    </message>
    <message numerus="yes">
        <source>The notes on %n section(s) were given under an earlier brief, and have been kept.</source>
        <translation>
            <numerusform>Die Notizen zu %n Abschnitt wurden nach einem früheren Briefing gegeben und bleiben erhalten.</numerusform>
            <numerusform>Die Notizen zu %n Abschnitten wurden nach einem früheren Briefing gegeben und bleiben erhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Held: it would change “%1”, which is not prose.</source>
        <translation>Zurückgehalten: Es würde „%1“ ändern, das keine Prosa ist.</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Dinge</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>No model has read the story yet. This is the cast that Stet found, with your own notes.</source>
        <translation>Noch hat kein Modell die Geschichte gelesen. Dies sind die Figuren, die Stet gefunden hat, mit Ihren eigenen Anmerkungen.</translation>
    </message>
    <message>
        <source>Read by %1, which may be mistaken.</source>
        <translation>Gelesen von %1, das sich irren kann.</translation>
    </message>
    <message numerus="yes">
        <source>Read by %1, except for %n new or changed section(s).</source>
        <translation>
            <numerusform>Gelesen von %1, bis auf %n neuen oder geänderten Abschnitt.</numerusform>
            <numerusform>Gelesen von %1, bis auf %n neue oder geänderte Abschnitte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the story, section %1 of %2</source>
        <translation>Die Geschichte wird gelesen, Abschnitt %1 von %2</translation>
    </message>
    <message>
        <source>Reading the story</source>
        <translation>Die Geschichte wird gelesen</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>In %1: %2</translation>
    </message>
    <message>
        <source>your correction</source>
        <translation>Ihre Korrektur</translation>
    </message>
    <message>
        <source>Before a book was joined into this file</source>
        <translation>Bevor ein Buch zu dieser Datei verbunden wurde</translation>
    </message>
    <message>
        <source>Chapter 1</source>
        <translation>Kapitel 1</translation>
    </message>
    <message numerus="yes">
        <source>The manuscript has %Ln file(s).</source>
        <translation>
            <numerusform>Das Manuskript hat %Ln Datei.</numerusform>
            <numerusform>Das Manuskript hat %Ln Dateien.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The folder also holds %Ln other document(s).</source>
        <translation>
            <numerusform>Der Ordner enthält außerdem %Ln weiteres Dokument.</numerusform>
            <numerusform>Der Ordner enthält außerdem %Ln weitere Dokumente.</numerusform>
        </translation>
    </message>
    <message>
        <source>Contradictions: %1 of %2 judged rightly, which is enough for the Continuity Editor.</source>
        <translation>Widersprüche: %1 von %2 richtig beurteilt, genug für den Anschlussprüfer.</translation>
    </message>
    <message>
        <source>Contradictions: %1 of %2 judged rightly, too near chance. The Continuity Editor will not read with this model.</source>
        <translation>Widersprüche: %1 von %2 richtig beurteilt, zu nah am Zufall. Der Anschlussprüfer wird mit diesem Modell nicht lesen.</translation>
    </message>
    <message>
        <source>No thesaurus for %1 is installed.</source>
        <translation>Für %1 ist kein Thesaurus installiert.</translation>
    </message>
    <message>
        <source>Install its MyThes thesaurus.</source>
        <translation>Installieren Sie den passenden MyThes-Thesaurus.</translation>
    </message>
    <message>
        <source>The thesaurus %1 cannot be read: its first line should name its encoding.</source>
        <translation>Der Thesaurus %1 ist nicht lesbar: Seine erste Zeile sollte die Kodierung nennen.</translation>
    </message>
    <message>
        <source>Added: “%1”</source>
        <translation>Hinzugefügt: „%1“</translation>
    </message>
    <message>
        <source>Or: %1</source>
        <translation>Oder: %1</translation>
    </message>
    <message>
        <source>Ask for up to two more versions in the same call.</source>
        <translation>Im selben Aufruf bis zu zwei weitere Fassungen anfordern.</translation>
    </message>
    <message>
        <source>Another program may have it open. %1</source>
        <translation>Vielleicht hat ein anderes Programm die Datei geöffnet. %1</translation>
    </message>
    <message>
        <source>Windows does not allow that name.</source>
        <translation>Windows erlaubt diesen Namen nicht.</translation>
    </message>
    <message>
        <source>The model made up a source or a statistic (“%1”), so its rewrite cannot be applied.</source>
        <translation>Das Modell hat eine Quelle oder eine Statistik erfunden („%1“), daher lässt sich seine Fassung nicht übernehmen.</translation>
    </message>
    <message>
        <source>If it is real, give it in your instruction.</source>
        <translation>Wenn sie echt ist, nennen Sie sie in Ihrer Anweisung.</translation>
    </message>
    <message>
        <source>%1 · edited since</source>
        <translation>%1 · seither bearbeitet</translation>
    </message>
</context>
<context>
    <name>stet::Transcript</name>
    <message>
        <source>Conversation</source>
        <translation>Gespräch</translation>
    </message>
    <message>
        <source>Ask about a scene, a character or the pace.</source>
        <translation>Fragen Sie nach einer Szene, einer Figur oder dem Tempo.</translation>
    </message>
    <message>
        <source>Each quotation in an answer is checked against your text, and links to it. Nothing here changes your words.</source>
        <translation>Jedes Zitat in einer Antwort wird an Ihrem Text geprüft und führt dorthin. Nichts hier ändert Ihre Worte.</translation>
    </message>
    <message>
        <source>No evidence was found</source>
        <translation>Keine Belege gefunden</translation>
    </message>
    <message>
        <source>The text has: “%1”</source>
        <translation>Im Text steht: „%1“</translation>
    </message>
    <message>
        <source>These words are not in your text.</source>
        <translation>Diese Wörter stehen nicht in Ihrem Text.</translation>
    </message>
    <message>
        <source>Go to these words</source>
        <translation>Zu diesen Wörtern springen</translation>
    </message>
    <message>
        <source>%1 (key lines)</source>
        <translation>%1 (Kernzeilen)</translation>
    </message>
    <message numerus="yes">
        <source>The model now gets its own summary in place of the %n question(s) above.</source>
        <translation>
            <numerusform>Das Modell erhält jetzt anstelle von %n Frage oben seine eigene Zusammenfassung.</numerusform>
            <numerusform>Das Modell erhält jetzt anstelle von %n Fragen oben seine eigene Zusammenfassung.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model now gets only key sentences from the %n question(s) above.</source>
        <translation>
            <numerusform>Das Modell erhält jetzt aus %n Frage oben nur Kernsätze.</numerusform>
            <numerusform>Das Modell erhält jetzt aus %n Fragen oben nur Kernsätze.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the evidence</source>
        <translation>Belege anzeigen</translation>
    </message>
    <message>
        <source>Hide the evidence</source>
        <translation>Belege ausblenden</translation>
    </message>
    <message>
        <source>Show the summary</source>
        <translation>Zusammenfassung anzeigen</translation>
    </message>
    <message>
        <source>Hide the summary</source>
        <translation>Zusammenfassung ausblenden</translation>
    </message>
</context>
<context>
    <name>stet::TrialPanel</name>
    <message>
        <source>Try This Model</source>
        <translation>Dieses Modell erproben</translation>
    </message>
    <message>
        <source>reads with the panel, in one request</source>
        <translation>liest mit der Runde, in einer Anfrage</translation>
    </message>
    <message>
        <source>copy-edits, a few sentences at a time</source>
        <translation>korrigiert jeweils wenige Sätze</translation>
    </message>
    <message>
        <source>Has it proofread a short passage of Stet’s own, with known errors</source>
        <translation>Lässt es einen kurzen Text von Stet mit bekannten Fehlern korrigieren</translation>
    </message>
    <message>
        <source>The &amp;Proofreader</source>
        <translation>Der &amp;Korrektor</translation>
    </message>
    <message>
        <source>Trying it on a passage of Stet’s own. This takes a minute or two…</source>
        <translation>Es wird an einem Text von Stet erprobt. Das dauert ein, zwei Minuten …</translation>
    </message>
</context>
<context>
    <name>stet::ViewMenu</name>
    <message>
        <source>Show or Hide &amp;Outline</source>
        <translation>&amp;Gliederung ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Show or Hide Side &amp;Panel</source>
        <translation>&amp;Seitenleiste ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>Go to Ne&amp;xt Panel</source>
        <translation>Zum nä&amp;chsten Bereich</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>&amp;Focus Mode</source>
        <translation>&amp;Fokusmodus</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>V&amp;ollbild</translation>
    </message>
    <message>
        <source>F11</source>
        <translation>F11</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>Text ve&amp;rgrößern</translation>
    </message>
    <message>
        <source>Ctrl++</source>
        <translation>Ctrl++</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>&amp;Smaller Text</source>
        <translation>Text ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation>Ctrl+-</translation>
    </message>
    <message>
        <source>Usual Si&amp;ze</source>
        <translation>Nor&amp;male Größe</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Y</source>
        <translation>Ctrl+Shift+Y</translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation>Ctrl+Shift+L</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>&amp;Interface Language</source>
        <translation>S&amp;prache der Oberfläche</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translatorcomment>This whole catalogue is model-translated. No person has checked it.</translatorcomment>
        <translation>%1 (von einem Modell übersetzt)</translation>
    </message>
    <message>
        <source>The language changes when you next start Stet.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Stet.</translation>
    </message>
    <message>
        <source>Open &amp;Documents</source>
        <translation>Offene Dok&amp;umente</translation>
    </message>
    <message>
        <source>Next Do&amp;cument</source>
        <translation>Näc&amp;hstes Dokument</translation>
    </message>
    <message>
        <source>Ctrl+Tab</source>
        <translation>Ctrl+Tab</translation>
    </message>
    <message>
        <source>Meta+Tab</source>
        <translation>Meta+Tab</translation>
    </message>
    <message>
        <source>Hide &amp;Markup</source>
        <translation>Aus&amp;zeichnung ausblenden</translation>
    </message>
    <message>
        <source>Ctrl+Alt+H</source>
        <translation>Ctrl+Alt+H</translation>
    </message>
    <message>
        <source>Ind&amp;ent Paragraphs</source>
        <translation>Absätze einr&amp;ücken</translation>
    </message>
    <message>
        <source>Ctrl+Alt+J</source>
        <translation>Ctrl+Alt+J</translation>
    </message>
    <message>
        <source>Type&amp;writer Scrolling</source>
        <translation>Schreib&amp;maschinenmodus</translation>
    </message>
    <message>
        <source>Ctrl+Alt+W</source>
        <translation>Ctrl+Alt+W</translation>
    </message>
</context>
<context>
    <name>stet::WaitLine</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>Trying again in %n second(s).</source>
        <translation>
            <numerusform>Neuer Versuch in %n Sekunde.</numerusform>
            <numerusform>Neuer Versuch in %n Sekunden.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::WindowSet</name>
    <message>
        <source>There is no such file yet. Saving will make it.</source>
        <translation>Diese Datei gibt es noch nicht. Beim Speichern wird sie angelegt.</translation>
    </message>
</context>
<context>
    <name>stet::WordCount</name>
    <message>
        <source>Word &amp;Goal…</source>
        <translation>Schreib&amp;ziel…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
    <message>
        <source>%1 · goal of %L2 reached</source>
        <translation>%1 · Ziel von %L2 erreicht</translation>
    </message>
    <message>
        <source>%1 · %2% of %L3</source>
        <translation>%1 · %2&#xa0;% von %L3</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s) selected</source>
        <translation>
            <numerusform>%L1 von %Ln Wort markiert</numerusform>
            <numerusform>%L1 von %Ln Wörtern markiert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s)</source>
        <translation>
            <numerusform>%L1 von %Ln Wort</numerusform>
            <numerusform>%L1 von %Ln Wörtern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::Workspace</name>
    <message>
        <source>The tide went out at four.</source>
        <translation>Um vier setzte die Ebbe ein.</translation>
    </message>
</context>
<context>
    <name>stet::ask::AskJob</name>
    <message>
        <source>“%1” could be any of %2. Which do you mean?</source>
        <translation>Für „%1“ kommen %2 infrage. Was meinen Sie?</translation>
    </message>
    <message>
        <source>Recalling the conversation</source>
        <translation>Gespräch wird rekapituliert</translation>
    </message>
    <message>
        <source>The manuscript has no “%1”. It has %2.</source>
        <translation>„%1“ gibt es im Manuskript nicht. Es hat %2.</translation>
    </message>
    <message>
        <source>Writing the answer</source>
        <translation>Antwort wird geschrieben</translation>
    </message>
    <message>
        <source>The model’s answer was empty.</source>
        <translation>Die Antwort des Modells war leer.</translation>
    </message>
    <message>
        <source>The answer was cut off at the model’s limit.</source>
        <translation>Die Antwort wurde am Limit des Modells abgeschnitten.</translation>
    </message>
</context>
<context>
    <name>stet::ask::GatherJob</name>
    <message>
        <source>Deciding what to read</source>
        <translation>Lektüre wird ausgewählt</translation>
    </message>
</context>
<context>
    <name>stet::interview::StepJob</name>
    <message>
        <source>Your answers were compared by their wording alone. %1</source>
        <translation>Ihre Antworten wurden nur nach dem Wortlaut verglichen. %1</translation>
    </message>
    <message>
        <source>%1 The built-in questions carry on.</source>
        <translation>%1 Es geht mit den integrierten Fragen weiter.</translation>
    </message>
</context>
<context>
    <name>stet::rewrite::DeliberationJob</name>
    <message>
        <source>The critic was not heard. %1</source>
        <translation>Der Kritiker wurde nicht gehört. %1</translation>
    </message>
    <message>
        <source>The simulated reader was not heard. %1</source>
        <translation>Der simulierte Leser wurde nicht gehört. %1</translation>
    </message>
    <message>
        <source>The panel was not heard. %1</source>
        <translation>Die Runde wurde nicht gehört. %1</translation>
    </message>
    <message>
        <source>The findings were not weighed, so this is the first draft. %1</source>
        <translation>Die Befunde wurden nicht abgewogen, daher ist dies der erste Entwurf. %1</translation>
    </message>
    <message>
        <source>The model gave no view for %1.</source>
        <translation>Das Modell hat für %1 keine Einschätzung gegeben.</translation>
    </message>
</context>
<context>
    <name>stet::rewrite::RewriteJob</name>
    <message>
        <source>A rewrite needs a model: the built-in checks cannot write.</source>
        <translation>Zum Umformulieren braucht es ein Modell: Die integrierten Prüfungen können nicht schreiben.</translation>
    </message>
    <message>
        <source>Choose one in the window, or give --provider.</source>
        <translation>Wählen Sie eines im Fenster oder geben Sie --provider an.</translation>
    </message>
    <message>
        <source>You have protected all of these words.</source>
        <translation>Sie haben alle diese Wörter geschützt.</translation>
    </message>
    <message>
        <source>Select the words around them too, or lift the protection in the Brief panel.</source>
        <translation>Markieren Sie auch die Wörter ringsum oder heben Sie den Schutz im Bereich „Briefing“ auf.</translation>
    </message>
    <message>
        <source>The risk could not be estimated, so Stet took the careful route. %1</source>
        <translation>Das Risiko ließ sich nicht schätzen, daher ging Stet den vorsichtigen Weg. %1</translation>
    </message>
    <message>
        <source>The passage holds figures, references or protected words that must survive.</source>
        <translation>Die Passage enthält Zahlen, Verweise oder geschützte Wörter, die erhalten bleiben müssen.</translation>
    </message>
    <message>
        <source>Stet can rework the words that are there, if you add the facts or sources yourself.</source>
        <translation>Stet kann den vorhandenen Text überarbeiten, wenn Sie die Fakten oder Quellen selbst ergänzen.</translation>
    </message>
    <message>
        <source>The rewrite was cut off by the model’s output limit, so it cannot be applied.</source>
        <translation>Die Umformulierung wurde am Ausgabelimit des Modells abgeschnitten und kann nicht übernommen werden.</translation>
    </message>
    <message>
        <source>Select less.</source>
        <translation>Markieren Sie weniger.</translation>
    </message>
</context>
</TS>
