<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>ActivityWindow</name>
    <message>
        <source>Activity</source>
        <translatorcomment>This whole catalogue is model-translated. No person has checked it.</translatorcomment>
        <translation>Actividad</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Timeline of the run</source>
        <translation>Cronología de la ejecución</translation>
    </message>
    <message>
        <source>Details of the call</source>
        <translation>Detalles de la llamada</translation>
    </message>
    <message>
        <source>Select a call to see what it sent.</source>
        <translation>Selecciona una llamada para ver qué envió.</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Por día</translation>
    </message>
    <message>
        <source>Totals by day</source>
        <translation>Totales por día</translation>
    </message>
    <message>
        <source>&amp;Keep the text of prompts and replies</source>
        <translation>&amp;Conservar el texto de prompts y respuestas</translation>
    </message>
    <message>
        <source>Turning this off deletes the text that was kept.</source>
        <translation>Al desactivarlo se elimina el texto conservado.</translation>
    </message>
    <message>
        <source>Export &amp;Run…</source>
        <translation>Exportar &amp;ejecución…</translation>
    </message>
    <message>
        <source>Export &amp;All…</source>
        <translation>Exportar &amp;todo…</translation>
    </message>
</context>
<context>
    <name>AdvisorDialog</name>
    <message>
        <source>Advisors</source>
        <translation>Asesores</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;Badge</source>
        <translation>In&amp;signia</translation>
    </message>
    <message>
        <source>Initial or emoji</source>
        <translation>Inicial o emoji</translation>
    </message>
    <message>
        <source>Co&amp;lour…</source>
        <translation>Co&amp;lor…</translation>
    </message>
    <message>
        <source>Underline</source>
        <translation>Subrayado</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Continuo</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>Discontinuo</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>Punteado</translation>
    </message>
    <message>
        <source>Dash and dot</source>
        <translation>Raya y punto</translation>
    </message>
    <message>
        <source>Thick</source>
        <translation>Grueso</translation>
    </message>
    <message>
        <source>Long dashes</source>
        <translation>Rayas largas</translation>
    </message>
    <message>
        <source>Su&amp;mmary</source>
        <translation>Resu&amp;men</translation>
    </message>
    <message>
        <source>One line, for menus</source>
        <translation>Una línea, para los menús</translation>
    </message>
    <message>
        <source>&amp;Instructions</source>
        <translation>&amp;Instrucciones</translation>
    </message>
    <message>
        <source>Brief it as you would a colleague: what it looks for, what it leaves alone, and how it speaks.</source>
        <translation>Explícaselo como a un colega: qué busca, qué deja en paz y cómo habla.</translation>
    </message>
    <message>
        <source>Ne&amp;w</source>
        <translation>N&amp;uevo</translation>
    </message>
    <message>
        <source>Co&amp;py</source>
        <translation>Co&amp;piar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Imp&amp;ort…</source>
        <translation>Imp&amp;ortar…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>Reports &amp;everything that it finds, not only what matters most</source>
        <translation>Señala &amp;todo lo que encuentra, no solo lo más importante</translation>
    </message>
</context>
<context>
    <name>ChecksDialog</name>
    <message>
        <source>Checks and Word Lists</source>
        <translation>Comprobaciones y listas de palabras</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Reglas</translation>
    </message>
    <message>
        <source>These checks run on this computer, when you review without a model or a model fails.</source>
        <translation>Estas comprobaciones se ejecutan en este equipo cuando revisas sin modelo o cuando un modelo falla.</translation>
    </message>
    <message>
        <source>&amp;Words</source>
        <translation>&amp;Palabras</translation>
    </message>
    <message>
        <source>Spelling accepts these words, with or without a capital. Names that a manuscript uses three times are learned without being listed.</source>
        <translation>La ortografía acepta estas palabras, con o sin mayúscula. Los nombres que un manuscrito usa tres veces se aprenden sin estar en la lista.</translation>
    </message>
    <message>
        <source>&amp;My words, in every document</source>
        <translation>&amp;Mis palabras, en todos los documentos</translation>
    </message>
    <message>
        <source>In this &amp;document only</source>
        <translation>Solo en este &amp;documento</translation>
    </message>
    <message>
        <source>One word to a line</source>
        <translation>Una palabra por línea</translation>
    </message>
    <message>
        <source>&amp;Import My Words…</source>
        <translation>&amp;Importar mis palabras…</translation>
    </message>
    <message>
        <source>From a text file, or a personal dictionary of Word or LibreOffice.</source>
        <translation>De un archivo de texto o de un diccionario personal de Word o LibreOffice.</translation>
    </message>
</context>
<context>
    <name>CompareDialog</name>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>Academic</source>
        <translation>Académico</translation>
    </message>
    <message>
        <source>Argument, evidence and precision in scholarly prose</source>
        <translation>Argumento, pruebas y precisión en la prosa académica</translation>
    </message>
    <message>
        <source>Creative Writer</source>
        <translation>Escritor creativo</translation>
    </message>
    <message>
        <source>Image, voice, subtext and the life of a scene</source>
        <translation>Imagen, voz, subtexto y la vida de una escena</translation>
    </message>
    <message>
        <source>First Reader</source>
        <translation>Primer lector</translation>
    </message>
    <message>
        <source>Where an ordinary reader is lost, bored or unconvinced</source>
        <translation>Dónde se pierde, se aburre o deja de creer un lector común</translation>
    </message>
    <message>
        <source>General Editor</source>
        <translation>Editor general</translation>
    </message>
    <message>
        <source>Clarity, order and emphasis in any kind of writing</source>
        <translation>Claridad, orden y énfasis en cualquier tipo de texto</translation>
    </message>
    <message>
        <source>Line Editor</source>
        <translation>Editor de estilo</translation>
    </message>
    <message>
        <source>Rhythm, economy and the exact word, sentence by sentence</source>
        <translation>Ritmo, economía y la palabra exacta, frase a frase</translation>
    </message>
    <message>
        <source>Fiction</source>
        <translation>Ficción</translation>
    </message>
    <message>
        <source>Essay</source>
        <translation>Ensayo</translation>
    </message>
    <message>
        <source>Technical</source>
        <translation>Técnico</translation>
    </message>
    <message>
        <source>Screenplay</source>
        <translation>Guion</translation>
    </message>
    <message>
        <source>Proofreader</source>
        <translation>Corrector</translation>
    </message>
    <message>
        <source>Errors of spelling, grammar and punctuation, never taste</source>
        <translation>Errores de ortografía, gramática y puntuación, nunca de gusto</translation>
    </message>
    <message>
        <source>Script Editor</source>
        <translation>Editor de guion</translation>
    </message>
    <message>
        <source>Scenes and dialogue that will play on stage or screen</source>
        <translation>Escenas y diálogos que funcionen en el escenario o en pantalla</translation>
    </message>
    <message>
        <source>Skeptic</source>
        <translation>Escéptico</translation>
    </message>
    <message>
        <source>Doubts the claims, the logic and the motives</source>
        <translation>Duda de las afirmaciones, la lógica y los motivos</translation>
    </message>
    <message>
        <source>Technical Writer</source>
        <translation>Redactor técnico</translation>
    </message>
    <message>
        <source>Instructions and explanations that cannot be misread</source>
        <translation>Instrucciones y explicaciones que no se puedan malinterpretar</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>C</source>
        <translation>Cr</translation>
    </message>
    <message>
        <source>F</source>
        <translation>P</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>L</source>
        <translation>E</translation>
    </message>
    <message>
        <source>P</source>
        <translation>C</translation>
    </message>
    <message>
        <source>Sc</source>
        <translation>Gu</translation>
    </message>
    <message>
        <source>S</source>
        <translation>Es</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>The verb must agree with its subject.</source>
        <translation>El verbo debe concordar con su sujeto.</translation>
    </message>
    <message>
        <source>“%1” does not agree in number with its noun.</source>
        <translation>«%1» no concuerda en número con su sustantivo.</translation>
    </message>
    <message>
        <source>“One of” picks from several, so the noun is plural.</source>
        <translation>«One of» elige entre varios, así que el sustantivo va en plural.</translation>
    </message>
    <message>
        <source>After a helping verb or “to”, the verb takes its plain form.</source>
        <translation>Tras un verbo auxiliar o «to», el verbo va en su forma base.</translation>
    </message>
    <message>
        <source>After “have”, the verb takes its participle.</source>
        <translation>Tras «have», el verbo va en participio.</translation>
    </message>
    <message>
        <source>The word is a comparative or superlative already.</source>
        <translation>La palabra ya es un comparativo o un superlativo.</translation>
    </message>
    <message>
        <source>Two of these small words stand where one is needed. One is probably left from an earlier draft.</source>
        <translation>Hay dos palabras breves donde basta una. Es probable que una sobre de un borrador anterior.</translation>
    </message>
    <message>
        <source>After a preposition the pronoun is “me”.</source>
        <translation>Tras una preposición, el pronombre es «me».</translation>
    </message>
    <message>
        <source>This noun is not counted, so it has no plural.</source>
        <translation>Este sustantivo es incontable y no tiene plural.</translation>
    </message>
    <message>
        <source>English joins this word to the next with another preposition.</source>
        <translation>En inglés, esta palabra lleva otra preposición.</translation>
    </message>
    <message>
        <source>“%1” comments on the whole sentence, so a comma sets it off.</source>
        <translation>«%1» comenta toda la oración, así que se separa con coma.</translation>
    </message>
    <message>
        <source>A comma cannot join two sentences. Before “however” or “therefore” they need a semicolon.</source>
        <translation>En inglés, una coma no puede unir dos oraciones. Antes de «however» o «therefore» va punto y coma.</translation>
    </message>
    <message>
        <source>An aside that opens with a comma closes with one.</source>
        <translation>Un inciso que se abre con coma se cierra con otra.</translation>
    </message>
    <message>
        <source>Commas set off the year from the day.</source>
        <translation>Las comas separan el año del día.</translation>
    </message>
    <message>
        <source>“Such as” leads straight into its examples, with no mark after it.</source>
        <translation>«Such as» introduce sus ejemplos sin ningún signo detrás.</translation>
    </message>
    <message>
        <source>The verb is “have”. Said quickly it sounds like “of”, which cannot follow a helping verb.</source>
        <translation>El verbo es «have». Dicho deprisa suena como «of», que no puede seguir a un auxiliar.</translation>
    </message>
    <message>
        <source>“It’s” is short for “it is” or “it has”. “Its” shows belonging, as “his” does.</source>
        <translation>«It’s» abrevia «it is» o «it has». «Its» indica posesión, como «his».</translation>
    </message>
    <message>
        <source>“You’re” is short for “you are”. “Your” shows belonging.</source>
        <translation>«You’re» abrevia «you are». «Your» indica posesión.</translation>
    </message>
    <message>
        <source>“There” points or introduces, “their” shows belonging, and “they’re” is “they are”.</source>
        <translation>«There» señala o presenta, «their» indica posesión y «they’re» es «they are».</translation>
    </message>
    <message>
        <source>“Who’s” is short for “who is”. “Whose” shows belonging.</source>
        <translation>«Who’s» abrevia «who is». «Whose» indica posesión.</translation>
    </message>
    <message>
        <source>“Than” compares. “Then” tells when.</source>
        <translation>«Than» compara. «Then» dice cuándo.</translation>
    </message>
    <message>
        <source>“Too” means “more than enough” or “also”. “To” leads to a place or a verb.</source>
        <translation>«Too» significa «demasiado» o «también». «To» lleva a un lugar o a un verbo.</translation>
    </message>
    <message>
        <source>“Lose” is the verb. “Loose” means “not tight”.</source>
        <translation>«Lose» es el verbo. «Loose» significa suelto.</translation>
    </message>
    <message>
        <source>“Affect” is the verb, to influence. “Effect” is the noun, the result.</source>
        <translation>«Affect» es el verbo, influir. «Effect» es el sustantivo, el resultado.</translation>
    </message>
    <message>
        <source>“Accept” means to take. “Except” means to leave out.</source>
        <translation>«Accept» es aceptar. «Except» es exceptuar.</translation>
    </message>
    <message>
        <source>“Advise” is the verb and “advice” the noun.</source>
        <translation>«Advise» es el verbo y «advice» el sustantivo.</translation>
    </message>
    <message>
        <source>“Breathe” is the verb and “breath” the noun.</source>
        <translation>«Breathe» es el verbo y «breath» el sustantivo.</translation>
    </message>
    <message>
        <source>“Past” is a place or a time. “Passed” is what someone did.</source>
        <translation>«Past» es un lugar o un tiempo. «Passed» es lo que alguien hizo.</translation>
    </message>
    <message>
        <source>The past tense of “lead” is “led”.</source>
        <translation>El pasado de «lead» es «led».</translation>
    </message>
    <message>
        <source>“Choose” is the present tense and “chose” the past.</source>
        <translation>«Choose» es el presente y «chose» el pasado.</translation>
    </message>
    <message>
        <source>“Quiet” means silent. “Quite” means fairly or wholly.</source>
        <translation>«Quiet» significa silencioso. «Quite» significa bastante o del todo.</translation>
    </message>
    <message>
        <source>“Whether” weighs choices. “Weather” falls from the sky.</source>
        <translation>«Whether» sopesa opciones. «Weather» cae del cielo.</translation>
    </message>
    <message>
        <source>“Were” is the verb, “where” the place, and “we’re” is “we are”.</source>
        <translation>«Were» es el verbo, «where» el lugar y «we’re» es «we are».</translation>
    </message>
    <message>
        <source>“Principle” is a rule. “Principal” means chief.</source>
        <translation>«Principle» es un principio. «Principal» significa principal.</translation>
    </message>
    <message>
        <source>“Lets” means allows. “Let’s” is “let us”.</source>
        <translation>«Lets» significa permite. «Let’s» es «let us».</translation>
    </message>
    <message>
        <source>This is the noun or adjective. As a verb it is two words.</source>
        <translation>Así se escribe el sustantivo o el adjetivo. Como verbo son dos palabras.</translation>
    </message>
    <message>
        <source>“Everyday” means ordinary. For “each day”, write two words.</source>
        <translation>«Everyday» significa cotidiano. Para «cada día» se escriben dos palabras.</translation>
    </message>
    <message>
        <source>The phrase needs its “d”, which speech swallows.</source>
        <translation>La expresión necesita su «d», que se pierde al hablar.</translation>
    </message>
    <message>
        <source>This is written as one word.</source>
        <translation>Se escribe en una sola palabra.</translation>
    </message>
    <message>
        <source>This is written as two words.</source>
        <translation>Se escribe en dos palabras.</translation>
    </message>
    <message>
        <source>The contraction needs its apostrophe.</source>
        <translation>La contracción necesita su apóstrofo.</translation>
    </message>
    <message>
        <source>“%1” is a mishearing of a set phrase.</source>
        <translation>«%1» es una frase hecha mal oída.</translation>
    </message>
    <message>
        <source>“%1” puts the claim at arm’s length. Is it yours? Then make it, or say whose it is.</source>
        <translation>«%1» toma distancia de la afirmación. ¿Es tuya? Entonces hazla, o di de quién es.</translation>
    </message>
    <message>
        <source>An age that describes or names someone is one word, joined by hyphens.</source>
        <translation>Una edad que describe o nombra a alguien se escribe unida con guiones.</translation>
    </message>
    <message>
        <source>A number and its unit, standing before a noun, are joined by a hyphen.</source>
        <translation>Un número y su unidad se unen con guion delante de un sustantivo.</translation>
    </message>
    <message>
        <source>The numbers from twenty-one to ninety-nine take a hyphen.</source>
        <translation>Los números de «twenty-one» a «ninety-nine» llevan guion.</translation>
    </message>
    <message>
        <source>These words act as one adjective before their noun, and the hyphen shows it.</source>
        <translation>Estas palabras forman un solo adjetivo delante del sustantivo, y el guion lo indica.</translation>
    </message>
    <message>
        <source>This compound is written with a hyphen.</source>
        <translation>Este compuesto se escribe con guion.</translation>
    </message>
    <message>
        <source>This is a prefix, not a word, so it is joined to what follows.</source>
        <translation>Es un prefijo y no una palabra, así que se une a lo que sigue.</translation>
    </message>
    <message>
        <source>Piled up, “%1” slows the reader and weakens the word it was meant to lift.</source>
        <translation>Acumulado, «%1» frena la lectura y debilita la palabra que debía realzar.</translation>
    </message>
    <message>
        <source>“%1” grades what has no degrees. The bare word is the stronger.</source>
        <translation>«%1» gradúa lo que no tiene grados. La palabra sola es más fuerte.</translation>
    </message>
    <message>
        <source>“%1” explains the line just spoken. If the words carry the feeling, “said” is enough.</source>
        <translation>«%1» explica lo que se acaba de decir. Si las palabras llevan la emoción, basta con «said».</translation>
    </message>
    <message>
        <source>“%1” gives what the verb has given already.</source>
        <translation>«%1» dice lo que el verbo ya ha dicho.</translation>
    </message>
    <message>
        <source>“%1”: does everyone? A reader who can think of one exception stops trusting the rest.</source>
        <translation>«%1»: ¿de verdad todos? Quien encuentre una excepción dejará de fiarse del resto.</translation>
    </message>
    <message>
        <source>“%1” asserts what it ought to show. If it is so plain, the evidence will be short.</source>
        <translation>«%1» afirma lo que debería mostrar. Si es tan evidente, la prueba será breve.</translation>
    </message>
    <message>
        <source>“%1”: which, and where? Name the source, so that the reader can weigh it.</source>
        <translation>«%1»: ¿cuáles, y dónde? Nombra la fuente para que se pueda valorar.</translation>
    </message>
    <message>
        <source>“%1” only clears the throat. The sentence starts better without it.</source>
        <translation>«%1» es solo un carraspeo. La oración empieza mejor sin ello.</translation>
    </message>
    <message>
        <source>Continuity Editor</source>
        <translation>Editor de continuidad</translation>
    </message>
    <message>
        <source>Co</source>
        <translation>Co</translation>
    </message>
    <message>
        <source>What one page says and another denies, across the whole book</source>
        <translation>Lo que una página dice y otra niega, en todo el libro</translation>
    </message>
    <message>
        <source>Developmental Editor</source>
        <translation>Editor de desarrollo</translation>
    </message>
    <message>
        <source>D</source>
        <translation>D</translation>
    </message>
    <message>
        <source>Scenes and chapters: goal, stakes, pace, point of view and payoff</source>
        <translation>Escenas y capítulos: objetivo, riesgo, ritmo, punto de vista y desenlace</translation>
    </message>
</context>
<context>
    <name>DetailsDialog</name>
    <message>
        <source>Book Details</source>
        <translation>Datos del libro</translation>
    </message>
    <message>
        <source>These are kept with the book, and go on its title page when you export it.</source>
        <translation>Se guardan con el libro y van en su portada cuando lo exportas.</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>&amp;Short title</source>
        <translation>Título &amp;breve</translation>
    </message>
    <message>
        <source>A word or two, for the head of each page</source>
        <translation>Una o dos palabras, para el encabezado</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>&amp;Autor</translation>
    </message>
    <message>
        <source>Your own name</source>
        <translation>Tu nombre real</translation>
    </message>
    <message>
        <source>&amp;Pen name</source>
        <translation>&amp;Seudónimo</translation>
    </message>
    <message>
        <source>If you publish under another</source>
        <translation>Si publicas con otro</translation>
    </message>
    <message>
        <source>Co&amp;ntact</source>
        <translation>Co&amp;ntacto</translation>
    </message>
    <message>
        <source>Address, telephone and e-mail, each on its line</source>
        <translation>Dirección, teléfono y correo, cada uno en su línea</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>I&amp;dioma</translation>
    </message>
    <message>
        <source>Co&amp;ver</source>
        <translation>&amp;Cubierta</translation>
    </message>
    <message>
        <source>A picture, for the e-book</source>
        <translation>Una imagen, para el libro electrónico</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>&amp;Identifier</source>
        <translation>I&amp;dentificador</translation>
    </message>
    <message>
        <source>The e-book’s ISBN, if it has one</source>
        <translation>El ISBN del libro electrónico, si lo tiene</translation>
    </message>
</context>
<context>
    <name>DownloadPanel</name>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Descargar</translation>
    </message>
    <message>
        <source>&amp;Cancel Download</source>
        <translation>&amp;Cancelar descarga</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descarga</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>&amp;Contenido</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>El texto</translation>
    </message>
    <message>
        <source>The text with the review</source>
        <translation>El texto con la revisión</translation>
    </message>
    <message>
        <source>The review alone</source>
        <translation>Solo la revisión</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>&amp;Papel</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Carta (EE. UU.)</translation>
    </message>
    <message>
        <source>To sign your own comments and replies</source>
        <translation>Para firmar tus comentarios y respuestas</translation>
    </message>
    <message>
        <source>For an &amp;agent</source>
        <translation>Para un &amp;agente</translation>
    </message>
    <message>
        <source>For an &amp;editor</source>
        <translation>Para un &amp;editor</translation>
    </message>
    <message>
        <source>E-&amp;book</source>
        <translation>&amp;Libro electrónico</translation>
    </message>
    <message>
        <source>To &amp;read on paper</source>
        <translation>Para leer en &amp;papel</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>Novel</source>
        <translation>Novela</translation>
    </message>
    <message>
        <source>Short story</source>
        <translation>Relato</translation>
    </message>
    <message>
        <source>&amp;Typeface</source>
        <translation>Le&amp;tra</translation>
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
        <translation>Tu n&amp;ombre</translation>
    </message>
    <message>
        <source>C&amp;hapters</source>
        <translation>&amp;Capítulos</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>The first three</source>
        <translation>Los tres primeros</translation>
    </message>
    <message>
        <source>Those that I tick</source>
        <translation>Los que marque</translation>
    </message>
    <message>
        <source>Chapters to export</source>
        <translation>Capítulos que exportar</translation>
    </message>
    <message>
        <source>Book &amp;Details…</source>
        <translation>&amp;Datos del libro…</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Distinguir mayúsculas y minúsculas</translation>
    </message>
    <message>
        <source>Aa</source>
        <translation>Aa</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Palabras completas</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Expresión regular</translation>
    </message>
    <message>
        <source>.*</source>
        <translation>.*</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Coincidencia anterior</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Coincidencia siguiente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Reemplazar todo</translation>
    </message>
</context>
<context>
    <name>GoalDialog</name>
    <message>
        <source>Word Goal</source>
        <translation>Meta de palabras</translation>
    </message>
    <message>
        <source>&amp;Goal for this document</source>
        <translation>&amp;Meta para este documento</translation>
    </message>
    <message>
        <source> words</source>
        <translation> palabras</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
</context>
<context>
    <name>HistoryPanel</name>
    <message>
        <source>Name the text as it is now</source>
        <translation>Nombra el texto actual</translation>
    </message>
    <message>
        <source>Name for this version</source>
        <translation>Nombre de esta versión</translation>
    </message>
    <message>
        <source>Keep Version</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Stet also keeps versions as you write. Choose one to see what has changed since, or to restore it.</source>
        <translation>Stet también conserva versiones mientras escribes. Elige una para ver qué ha cambiado desde entonces o para restaurarla.</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
</context>
<context>
    <name>KeyField</name>
    <message>
        <source>API &amp;key</source>
        <translation>C&amp;lave de API</translation>
    </message>
    <message>
        <source>&amp;Test and Save</source>
        <translation>Probar y &amp;guardar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Send the key to this address &amp;unencrypted</source>
        <translation>Enviar la clave a esta dirección &amp;sin cifrar</translation>
    </message>
    <message>
        <source>&amp;Workspace</source>
        <translation>Espacio de tra&amp;bajo</translation>
    </message>
    <message>
        <source>Its ID, only if the key is not tied to one</source>
        <translation>Su ID, solo si la clave no está ligada a uno</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Page of the manual</source>
        <translation>Página del manual</translation>
    </message>
</context>
<context>
    <name>ModelDialog</name>
    <message>
        <source>Choose a Model</source>
        <translation>Elegir un modelo</translation>
    </message>
    <message>
        <source>Where the model runs</source>
        <translation>Dónde se ejecuta el modelo</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>D&amp;irección</translation>
    </message>
    <message>
        <source>&amp;Look Again</source>
        <translation>&amp;Volver a buscar</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modelo</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>T&amp;ry It</source>
        <translation>&amp;Probar</translation>
    </message>
    <message>
        <source>&amp;Offline mode: nothing leaves this computer</source>
        <translation>M&amp;odo sin conexión: nada sale de este equipo</translation>
    </message>
    <message>
        <source>Ad&amp;vanced</source>
        <translation>A&amp;vanzado</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation>&amp;Fuente</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>Ta&amp;maño</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Column &amp;width</source>
        <translation>&amp;Ancho de columna</translation>
    </message>
    <message>
        <source> characters</source>
        <translation> caracteres</translation>
    </message>
    <message>
        <source>Save &amp;automatically</source>
        <translation>&amp;Guardar automáticamente</translation>
    </message>
    <message>
        <source>Kinds of preference</source>
        <translation>Tipos de preferencias</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Escritura</translation>
    </message>
    <message>
        <source>Interview</source>
        <translation>Entrevista</translation>
    </message>
    <message>
        <source>Most &amp;questions</source>
        <translation>Máximo de &amp;preguntas</translation>
    </message>
    <message>
        <source>&amp;Keep each prompt within a budget</source>
        <translation>&amp;Limitar cada prompt a un presupuesto</translation>
    </message>
    <message>
        <source>&amp;Budget</source>
        <translation>Pre&amp;supuesto</translation>
    </message>
    <message>
        <source> tokens</source>
        <translation> tokens</translation>
    </message>
    <message>
        <source>&amp;Turns sent whole</source>
        <translation>T&amp;urnos enviados enteros</translation>
    </message>
    <message>
        <source>Older turns are sent as a summary. Your answers are always stored whole.</source>
        <translation>Los turnos anteriores se envían resumidos. Tus respuestas siempre se guardan enteras.</translation>
    </message>
    <message>
        <source>Rewrite</source>
        <translation>Reescritura</translation>
    </message>
    <message>
        <source>&amp;Draft early</source>
        <translation>&amp;Redactar por adelantado</translation>
    </message>
    <message>
        <source>Except with Ollama</source>
        <translation>Salvo con Ollama</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Stet can draft while it is still estimating the risk. The result is the same and comes sooner, but a draft that is discarded is still paid for. It gains nothing at a server that takes one request at a time.</source>
        <translation>Stet puede redactar mientras aún estima el riesgo. El resultado es el mismo y llega antes, pero un borrador descartado se paga igual. No se gana nada con un servidor que atiende las solicitudes de una en una.</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Consulta</translation>
    </message>
    <message>
        <source>&amp;Summaries</source>
        <translation>R&amp;esúmenes</translation>
    </message>
    <message>
        <source>By the model, unless short or it fails</source>
        <translation>Del modelo, salvo si es breve o falla</translation>
    </message>
    <message>
        <source>Always by the model</source>
        <translation>Siempre del modelo</translation>
    </message>
    <message>
        <source>Key sentences, with no model</source>
        <translation>Oraciones clave, sin modelo</translation>
    </message>
    <message>
        <source>&amp;Prompt</source>
        <translation>Pr&amp;ompt</translation>
    </message>
    <message>
        <source>&amp;Restore Stet’s Prompt</source>
        <translation>Restaurar el prompt &amp;de Stet</translation>
    </message>
    <message>
        <source>When a conversation nears its budget, its older turns are sent as a summary.</source>
        <translation>Cuando una conversación se acerca a su presupuesto, los turnos anteriores se envían resumidos.</translation>
    </message>
    <message>
        <source>Let models read &amp;private comments and front matter</source>
        <translation>Dejar que los modelos lean los comentarios &amp;privados y la cabecera</translation>
    </message>
    <message>
        <source>Follows the model</source>
        <translation>Según el modelo</translation>
    </message>
    <message>
        <source>Hide &amp;markup away from the caret</source>
        <translation>Ocultar las &amp;marcas lejos del cursor</translation>
    </message>
    <message>
        <source>&amp;Indent the first lines of paragraphs</source>
        <translation>&amp;Sangrar la primera línea de los párrafos</translation>
    </message>
    <message>
        <source>&amp;Keep the line being typed in the middle</source>
        <translation>Mantener en el &amp;centro la línea que escribes</translation>
    </message>
    <message>
        <source>Join dashes and dots, and curl a new text’s &amp;quotation marks</source>
        <translation>Unir guiones y puntos, y usar c&amp;omillas tipográficas en textos nuevos</translation>
    </message>
</context>
<context>
    <name>PreviewDialog</name>
    <message>
        <source>What Will Be Sent</source>
        <translation>Qué se enviará</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Solicitud</translation>
    </message>
    <message>
        <source>The prompt</source>
        <translation>El prompt</translation>
    </message>
    <message>
        <source>Where notes overlap, one more request sends the same text with those notes. Nothing has been sent yet.</source>
        <translation>Si hay notas que se solapan, una solicitud más envía el mismo texto con esas notas. Aún no se ha enviado nada.</translation>
    </message>
</context>
<context>
    <name>StatisticsPanel</name>
    <message>
        <source>Statistics</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>This chapter</source>
        <translation>Este capítulo</translation>
    </message>
    <message>
        <source>Whole text</source>
        <translation>Todo el texto</translation>
    </message>
    <message>
        <source>Counts, readability and the rhythm of your sentences appear here once there is prose to measure.</source>
        <translation>Los recuentos, la legibilidad y el ritmo de tus oraciones aparecen aquí en cuanto haya prosa que medir.</translation>
    </message>
    <message>
        <source>Words of prose</source>
        <translation>Palabras de prosa</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Oraciones</translation>
    </message>
    <message>
        <source>Paragraphs</source>
        <translation>Párrafos</translation>
    </message>
    <message>
        <source>Per sentence</source>
        <translation>Por oración</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>Diálogo</translation>
    </message>
    <message>
        <source>To read</source>
        <translation>De lectura</translation>
    </message>
    <message>
        <source>SENTENCE LENGTH</source>
        <translation>LONGITUD DE LAS ORACIONES</translation>
    </message>
    <message>
        <source>READABILITY</source>
        <translation>LEGIBILIDAD</translation>
    </message>
    <message>
        <source>MOST USED WORDS</source>
        <translation>PALABRAS MÁS USADAS</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>See note %1.</source>
        <translation>Véase la nota %1.</translation>
    </message>
</context>
<context>
    <name>stet::ActivityLog</name>
    <message>
        <source>There is no run “%1”.</source>
        <translation>No existe la ejecución «%1».</translation>
    </message>
    <message>
        <source>“stet activity” lists them.</source>
        <translation>«stet activity» las enumera.</translation>
    </message>
</context>
<context>
    <name>stet::ActivityMenu</name>
    <message>
        <source>&amp;Activity…</source>
        <translation>&amp;Actividad…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+A</source>
        <translation>Ctrl+Alt+A</translation>
    </message>
    <message>
        <source>&amp;Forget This Document…</source>
        <translation>&amp;Olvidar este documento…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+F</source>
        <translation>Ctrl+Alt+Shift+F</translation>
    </message>
    <message>
        <source>Forget This Document</source>
        <translation>Olvidar este documento</translation>
    </message>
    <message>
        <source>Close “%1”, and delete all that Stet holds on it?

Its notes, your decisions, its history and the record of its reviews will be gone for good. The file itself is not touched.</source>
        <translation>¿Cerrar «%1» y eliminar todo lo que Stet guarda sobre él?

Sus notas, tus decisiones, su historial y el registro de sus revisiones se perderán para siempre. El archivo en sí no se toca.</translation>
    </message>
    <message>
        <source>Close and Forget</source>
        <translation>Cerrar y olvidar</translation>
    </message>
</context>
<context>
    <name>stet::ActivityWindow</name>
    <message>
        <source>Every call to a model will be listed here, with its time and its cost.</source>
        <translation>Aquí aparecerá cada llamada a un modelo, con su duración y su costo.</translation>
    </message>
    <message>
        <source>Prompt:</source>
        <translation>Prompt:</translation>
    </message>
    <message>
        <source>Reply:</source>
        <translation>Respuesta:</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Se exportó a %1.</translation>
    </message>
</context>
<context>
    <name>stet::AdvisorDialog</name>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Restablecer</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>An advisor needs a name and instructions before it can be saved.</source>
        <translation>Un asesor necesita nombre e instrucciones para poder guardarse.</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copia)</translation>
    </message>
    <message>
        <source>Your instructions for “%1” will be lost. Its notes stay.</source>
        <translation>Se perderán tus instrucciones para «%1». Sus notas se conservan.</translation>
    </message>
    <message>
        <source>Export Advisor</source>
        <translation>Exportar asesor</translation>
    </message>
    <message>
        <source>Import Advisor</source>
        <translation>Importar asesor</translation>
    </message>
    <message>
        <source>Advisors (*.md)</source>
        <translation>Asesores (*.md)</translation>
    </message>
</context>
<context>
    <name>stet::AdvisorLibrary</name>
    <message>
        <source>The advisor files “%1” and “%2” have the same id.</source>
        <translation>Los archivos de asesor «%1» y «%2» tienen el mismo id.</translation>
    </message>
    <message>
        <source>Rename one of them.</source>
        <translation>Cambia el nombre de uno de ellos.</translation>
    </message>
    <message>
        <source>“%1” could not be deleted: %2.</source>
        <translation>No se pudo eliminar «%1»: %2.</translation>
    </message>
    <message>
        <source>There is no panel called “%1”.</source>
        <translation>No hay ningún panel llamado «%1».</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>Elige entre: %1.</translation>
    </message>
</context>
<context>
    <name>stet::AskPanel</name>
    <message>
        <source>Conversations</source>
        <translation>Conversaciones</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>New conversation</source>
        <translation>Nueva conversación</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Ask about your manuscript…</source>
        <translation>Pregunta sobre tu manuscrito…</translation>
    </message>
    <message>
        <source>The Ask panel has a reply.</source>
        <translation>Hay una respuesta en la pestaña Consulta.</translation>
    </message>
    <message>
        <source>No earlier conversations</source>
        <translation>No hay conversaciones anteriores</translation>
    </message>
    <message>
        <source>Run Tools One at a Time</source>
        <translation>Ejecutar las herramientas de una en una</translation>
    </message>
    <message>
        <source>Delete This Conversation</source>
        <translation>Eliminar esta conversación</translation>
    </message>
    <message>
        <source>What happens in this scene?</source>
        <translation>¿Qué pasa en esta escena?</translation>
    </message>
    <message>
        <source>What happens in this chapter?</source>
        <translation>¿Qué pasa en este capítulo?</translation>
    </message>
    <message>
        <source>Where does the story drag?</source>
        <translation>¿Dónde pierde ritmo la historia?</translation>
    </message>
    <message>
        <source>What does %1 want?</source>
        <translation>¿Qué quiere %1?</translation>
    </message>
    <message>
        <source>Reading the question</source>
        <translation>Leyendo la pregunta</translation>
    </message>
    <message>
        <source>You have changed these words since.</source>
        <translation>Has cambiado estas palabras desde entonces.</translation>
    </message>
    <message>
        <source>Ask</source>
        <comment>verb</comment>
        <translation>Preguntar</translation>
    </message>
</context>
<context>
    <name>stet::Banners</name>
    <message>
        <source>Close this message</source>
        <translation>Cerrar este mensaje</translation>
    </message>
</context>
<context>
    <name>stet::Binder</name>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>New Chapter</source>
        <translation>Capítulo nuevo</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Cambiar el nombre</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Dividir</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>Set Status</source>
        <translation>Poner estado</translation>
    </message>
    <message>
        <source>Set Synopsis</source>
        <translation>Poner sinopsis</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>Dejar fuera</translation>
    </message>
    <message>
        <source>Add to Book</source>
        <translation>Añadir al libro</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Reabrir</translation>
    </message>
</context>
<context>
    <name>stet::BinderMenu</name>
    <message>
        <source>One &amp;Chapter at a Time</source>
        <translation>Un &amp;capítulo a la vez</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>&amp;Add Chapter or Scene</source>
        <translation>&amp;Añadir capítulo o escena</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+N</source>
        <translation>Ctrl+Alt+Shift+N</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Cambiar el &amp;nombre</translation>
    </message>
    <message>
        <source>Shift+F2</source>
        <translation>Shift+F2</translation>
    </message>
    <message>
        <source>S&amp;ynopsis…</source>
        <translation>Sinop&amp;sis…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+Y</source>
        <translation>Ctrl+Alt+Shift+Y</translation>
    </message>
    <message>
        <source>Mark as Draft, Revised or &amp;Done</source>
        <translation>Marcar como borrador, revisado o &amp;terminado</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>Only a row with a text of its own has a status.</source>
        <translation>Solo una fila con texto propio tiene estado.</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>Su&amp;bir</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+Up</source>
        <translation>Ctrl+Alt+Shift+Up</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>Ba&amp;jar</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+Down</source>
        <translation>Ctrl+Alt+Shift+Down</translation>
    </message>
    <message>
        <source>Move &amp;In</source>
        <translation>Mover hacia &amp;dentro</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+Right</source>
        <translation>Ctrl+Alt+Shift+Right</translation>
    </message>
    <message>
        <source>Move &amp;Out</source>
        <translation>Mover hacia &amp;fuera</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+Left</source>
        <translation>Ctrl+Alt+Shift+Left</translation>
    </message>
    <message>
        <source>It can go no further that way.</source>
        <translation>No puede ir más lejos en esa dirección.</translation>
    </message>
    <message>
        <source>&amp;Split at the Caret</source>
        <translation>Di&amp;vidir en el cursor</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+S</source>
        <translation>Ctrl+Alt+Shift+S</translation>
    </message>
    <message>
        <source>A chapter begins here already.</source>
        <translation>Aquí ya empieza un capítulo.</translation>
    </message>
    <message>
        <source>&amp;Merge with the One Before</source>
        <translation>&amp;Unir con el anterior</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+M</source>
        <translation>Ctrl+Alt+Shift+M</translation>
    </message>
    <message>
        <source>There is no text before it to merge with.</source>
        <translation>No hay texto anterior con el que unirlo.</translation>
    </message>
    <message>
        <source>&amp;Leave Out of the Book</source>
        <translation>Dejar fuera del &amp;libro</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+X</source>
        <translation>Ctrl+Alt+Shift+X</translation>
    </message>
    <message>
        <source>Only a whole file can be left out, and not the last.</source>
        <translation>Solo se puede dejar fuera un archivo entero, y no el último.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+Backspace</source>
        <translation>Ctrl+Alt+Shift+Backspace</translation>
    </message>
    <message>
        <source>A book keeps its last file.</source>
        <translation>Un libro conserva su último archivo.</translation>
    </message>
    <message>
        <source>Removed. You can restore it from the list below the outline.</source>
        <translation>Quitado. Puedes restaurarlo desde la lista que hay bajo el esquema.</translation>
    </message>
    <message>
        <source>Put the caret in a chapter or a scene first.</source>
        <translation>Pon primero el cursor en un capítulo o una escena.</translation>
    </message>
    <message>
        <source>A scene is known by its first words. It can have a synopsis.</source>
        <translation>Una escena se conoce por sus primeras palabras. Puede tener una sinopsis.</translation>
    </message>
    <message>
        <source>Synopsis</source>
        <translation>Sinopsis</translation>
    </message>
    <message>
        <source>What happens here, in one line:</source>
        <translation>Lo que pasa aquí, en una línea:</translation>
    </message>
</context>
<context>
    <name>stet::BinderModel</name>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln palabra</numerusform>
            <numerusform>%Ln palabras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln open note(s)</source>
        <translation>
            <numerusform>%Ln nota abierta</numerusform>
            <numerusform>%Ln notas abiertas</numerusform>
        </translation>
    </message>
    <message>
        <source>not read</source>
        <translation>sin leer</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Revised</source>
        <translation>Revisado</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
</context>
<context>
    <name>stet::BinderTree</name>
    <message>
        <source>Outline</source>
        <translation>Esquema</translation>
    </message>
</context>
<context>
    <name>stet::Book</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Before Save As replaced this file</source>
        <translation>Antes de que «Guardar como» reemplazara este archivo</translation>
    </message>
</context>
<context>
    <name>stet::BookFolder</name>
    <message>
        <source>Recover Unsaved Text</source>
        <translation>Recuperar texto sin guardar</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
</context>
<context>
    <name>stet::BriefPanel</name>
    <message>
        <source>What it should do to its reader</source>
        <translation>Qué debe provocar en quien lo lea</translation>
    </message>
    <message>
        <source>Who reads it, and what they know</source>
        <translation>Quién lo lee y qué sabe</translation>
    </message>
    <message>
        <source>The idea, in a sentence or two</source>
        <translation>La idea, en una o dos oraciones</translation>
    </message>
    <message>
        <source>What supports it, or hangs on it</source>
        <translation>Qué la sostiene o depende de ella</translation>
    </message>
    <message>
        <source>Its parts in order, a line each</source>
        <translation>Sus partes en orden, una por línea</translation>
    </message>
    <message>
        <source>Person, tense, tone, dialect</source>
        <translation>Persona, tiempo, tono, dialecto</translation>
    </message>
    <message>
        <source>Length, house style, things to avoid</source>
        <translation>Extensión, normas de estilo, qué evitar</translation>
    </message>
    <message>
        <source>What advisors should leave alone</source>
        <translation>Lo que los asesores no deben tocar</translation>
    </message>
    <message>
        <source>Insert as an Outline</source>
        <translation>Insertar como esquema</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>The outline comes from the brief’s Structure, which is empty.</source>
        <translation>El esquema sale del campo Estructura de la ficha, que está vacío.</translation>
    </message>
    <message>
        <source>Insert Outline</source>
        <translation>Insertar esquema</translation>
    </message>
    <message>
        <source>Asked: %1</source>
        <translation>Pregunta: %1</translation>
    </message>
    <message>
        <source>Review Under the New Brief</source>
        <translation>Revisar con la ficha nueva</translation>
    </message>
    <message>
        <source>Genre</source>
        <translation>Género</translation>
    </message>
    <message>
        <source>Cosy mystery, memoir, space opera</source>
        <translation>Novela negra, memorias, ópera espacial</translation>
    </message>
    <message numerus="yes">
        <source>%Ln open note(s) came from a reading under an earlier brief.</source>
        <translation>
            <numerusform>%Ln nota abierta viene de una lectura con una ficha anterior.</numerusform>
            <numerusform>%Ln notas abiertas vienen de una lectura con una ficha anterior.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::CardList</name>
    <message>
        <source>NOT LOCATED</source>
        <translation>SIN UBICAR</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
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
        <translation>Reparto</translation>
    </message>
    <message>
        <source>&amp;Rename “%1”</source>
        <translation>&amp;Renombrar «%1»</translation>
    </message>
    <message>
        <source>&amp;Merge Into</source>
        <translation>&amp;Fusionar con</translation>
    </message>
    <message>
        <source>Remo&amp;ve from the Cast</source>
        <translation>&amp;Quitar del reparto</translation>
    </message>
    <message>
        <source>&amp;Add a Character…</source>
        <translation>&amp;Añadir un personaje…</translation>
    </message>
    <message>
        <source>&amp;Undo All Corrections</source>
        <translation>&amp;Deshacer todas las correcciones</translation>
    </message>
    <message>
        <source>Add a Character</source>
        <translation>Añadir un personaje</translation>
    </message>
    <message>
        <source>The words by which the text calls them, such as “the pilot”:</source>
        <translation>Las palabras con que lo nombra el texto, como «el piloto»:</translation>
    </message>
</context>
<context>
    <name>stet::ChapterChart</name>
    <message>
        <source>The arrow keys go from scene to scene.</source>
        <translation>Las flechas del teclado van de una escena a otra.</translation>
    </message>
</context>
<context>
    <name>stet::ChartsPage</name>
    <message>
        <source>PACING</source>
        <translation>RITMO</translation>
    </message>
    <message>
        <source>WHO APPEARS WHERE</source>
        <translation>QUIÉN APARECE DÓNDE</translation>
    </message>
    <message>
        <source>Characters appear here once they speak or act.</source>
        <translation>Los personajes aparecen aquí en cuanto hablan o actúan.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more, with smaller parts, are in the outline.</source>
        <translation>
            <numerusform>Hay %Ln más, con un papel menor, en el esquema.</numerusform>
            <numerusform>Hay %Ln más, con papeles menores, en el esquema.</numerusform>
        </translation>
    </message>
    <message>
        <source>The charts fill as you write scenes.</source>
        <translation>Los gráficos se llenan a medida que escribes escenas.</translation>
    </message>
    <message>
        <source>Click a column to go there.</source>
        <translation>Haz clic en una columna para ir allí.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln palabra</numerusform>
            <numerusform>%Ln palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% dialogue</source>
        <translation>%1&#xa0;% de diálogo</translation>
    </message>
    <message>
        <source>%L1 of the cast</source>
        <translation>%L1 del reparto</translation>
    </message>
</context>
<context>
    <name>stet::ChecksDialog</name>
    <message numerus="yes">
        <source>%n word(s) added.</source>
        <translation>
            <numerusform>%n palabra añadida.</numerusform>
            <numerusform>%n palabras añadidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import Words</source>
        <translation>Importar palabras</translation>
    </message>
    <message>
        <source>Word lists (*.txt *.dic *.pws *.csv);;All files (*)</source>
        <translation>Listas de palabras (*.txt *.dic *.pws *.csv);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>stet::CompactCard</name>
    <message>
        <source>Discussion</source>
        <translation>Debate</translation>
    </message>
    <message>
        <source>Tracked change</source>
        <translation>Cambio registrado</translation>
    </message>
</context>
<context>
    <name>stet::CompareDialog</name>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>The two are the same.</source>
        <translation>No hay diferencias.</translation>
    </message>
    <message>
        <source>Restore this passage</source>
        <translation>Restaurar este pasaje</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Restaurado</translation>
    </message>
    <message>
        <source>You have changed these words since.</source>
        <translation>Has cambiado estas palabras desde entonces.</translation>
    </message>
</context>
<context>
    <name>stet::ConversionTask</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Detalles…</translation>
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
        <translation>○  %1 (se omitió)</translation>
    </message>
    <message>
        <source>%1: not yet covered</source>
        <translation>%1: pendiente</translation>
    </message>
    <message>
        <source>%1: covered</source>
        <translation>%1: ya se trató</translation>
    </message>
    <message>
        <source>%1: skipped</source>
        <translation>%1: se omitió</translation>
    </message>
</context>
<context>
    <name>stet::DetailsDialog</name>
    <message>
        <source>Not chosen</source>
        <translation>Sin elegir</translation>
    </message>
    <message>
        <source>As in the text: %1</source>
        <translation>Como en el texto: %1</translation>
    </message>
    <message>
        <source>Choose a Cover</source>
        <translation>Elegir una cubierta</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
</context>
<context>
    <name>stet::Document</name>
    <message>
        <source>Typing</source>
        <translation>Escritura</translation>
    </message>
</context>
<context>
    <name>stet::DownloadPanel</name>
    <message>
        <source>The download was stopped. It will go on from there next time.</source>
        <translation>La descarga se detuvo. La próxima vez seguirá desde ahí.</translation>
    </message>
    <message>
        <source>&amp;Get a model that suits this computer’s %1 GB of memory</source>
        <translation>O&amp;btener un modelo adecuado para los %1 GB de memoria de este equipo</translation>
    </message>
    <message>
        <source>&amp;Get an embedding model</source>
        <translation>O&amp;btener un modelo de embeddings</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 está listo.</translation>
    </message>
    <message>
        <source>Starting the download…</source>
        <translation>Iniciando la descarga…</translation>
    </message>
    <message>
        <source>Checking the download…</source>
        <translation>Comprobando la descarga…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Models cannot be downloaded in offline mode.</source>
        <translation>No se pueden descargar modelos en el modo sin conexión.</translation>
    </message>
    <message>
        <source>A download of about %1, from Ollama’s library.</source>
        <translation>Una descarga de aproximadamente %1, de la biblioteca de Ollama.</translation>
    </message>
    <message>
        <source>Any name from Ollama’s library will do.</source>
        <translation>Sirve cualquier nombre de la biblioteca de Ollama.</translation>
    </message>
</context>
<context>
    <name>stet::EditMenu</name>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>Pre&amp;ferencias…</translation>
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
        <translation>&amp;Deshacer %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rehacer %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Paste as P&amp;lain Text</source>
        <translation>Pegar como texto sin f&amp;ormato</translation>
    </message>
    <message>
        <source>Ctrl+Shift+V</source>
        <translation>Ctrl+Shift+V</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>F&amp;ind…</source>
        <translation>&amp;Buscar…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>Buscar si&amp;guiente</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Buscar &amp;anterior</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Shift+F3</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>Reempla&amp;zar…</translation>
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
        <translation>&amp;Cursiva</translation>
    </message>
    <message>
        <source>&amp;Bold</source>
        <translation>&amp;Negrita</translation>
    </message>
    <message>
        <source>Heading &amp;%1</source>
        <translation>Título &amp;%1</translation>
    </message>
    <message>
        <source>Body &amp;Text</source>
        <translation>&amp;Texto normal</translation>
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
        <translation>&amp;Salto de escena</translation>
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
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Preview. Your text has not changed.</source>
        <translation>Vista previa. Tu texto no ha cambiado.</translation>
    </message>
</context>
<context>
    <name>stet::Editor</name>
    <message>
        <source>Manuscript</source>
        <translation>Manuscrito</translation>
    </message>
    <message>
        <source>Smart Punctuation</source>
        <translation>Puntuación tipográfica</translation>
    </message>
    <message>
        <source>Start writing, or drop a text or Word file here.</source>
        <translation>Empieza a escribir o suelta aquí un archivo de texto o de Word.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
</context>
<context>
    <name>stet::ExcerptLabel</name>
    <message>
        <source>BEFORE</source>
        <translation>ANTES</translation>
    </message>
    <message>
        <source>AFTER</source>
        <translation>DESPUÉS</translation>
    </message>
</context>
<context>
    <name>stet::ExportDialog</name>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message numerus="yes">
        <source>Suggestions become tracked changes, and reasons and discussions become comments: %Ln open note(s). Advisors are marked as AI.</source>
        <translation>
            <numerusform>Las sugerencias pasan a ser cambios registrados, y los motivos y debates, comentarios: %Ln nota abierta. Los asesores se marcan como IA.</numerusform>
            <numerusform>Las sugerencias pasan a ser cambios registrados, y los motivos y debates, comentarios: %Ln notas abiertas. Los asesores se marcan como IA.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The report has the editorial letter, if there is one, and %Ln open note(s) with their discussions. Advisors are marked as AI.</source>
        <translation>
            <numerusform>El informe incluye la carta editorial, si la hay, y %Ln nota abierta con sus debates. Los asesores se marcan como IA.</numerusform>
            <numerusform>El informe incluye la carta editorial, si la hay, y %Ln notas abiertas con sus debates. Los asesores se marcan como IA.</numerusform>
        </translation>
    </message>
    <message>
        <source>One page that any browser shows, with its images inside.</source>
        <translation>Una página que se ve en cualquier navegador, con sus imágenes incluidas.</translation>
    </message>
    <message>
        <source>Screenplay layout: 12-point Courier, with the customary margins for each element.</source>
        <translation>Formato de guion: Courier de 12 puntos, con los márgenes habituales para cada elemento.</translation>
    </message>
    <message>
        <source>Manuscript layout: 12-point type, double-spaced, with each chapter on a new page.</source>
        <translation>Formato de manuscrito: letra de 12 puntos, a doble espacio, con cada capítulo en una página nueva.</translation>
    </message>
    <message>
        <source>Sce&amp;nes</source>
        <translation>Esce&amp;nas</translation>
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
        <translation>Página web (.html)</translation>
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
        <translation>Marca al menos uno en la lista.</translation>
    </message>
    <message>
        <source>No author is named</source>
        <translation>No se nombra al autor</translation>
    </message>
    <message>
        <source>It needs your name. Add it under Book Details.</source>
        <translation>Hace falta tu nombre. Añádelo en Datos del libro.</translation>
    </message>
    <message>
        <source>An agent needs a way to reach you. Add it under Book Details.</source>
        <translation>Un agente necesita poder contactarte. Añade cómo en Datos del libro.</translation>
    </message>
    <message>
        <source>Shops ask for a cover. Choose one under Book Details.</source>
        <translation>Las tiendas piden una cubierta. Elige una en Datos del libro.</translation>
    </message>
    <message>
        <source>Shunn’s format: a title page with your contact and the length, then each chapter on a new page, double-spaced.</source>
        <translation>Formato de Shunn: una portada con tu contacto y la extensión, y cada capítulo en una página nueva, a doble espacio.</translation>
    </message>
    <message>
        <source>Shunn’s format: your contact, the length and the title on the first page, with the story below, double-spaced.</source>
        <translation>Formato de Shunn: tu contacto, la extensión y el título en la primera página, y el relato debajo, a doble espacio.</translation>
    </message>
    <message>
        <source>EPUB 3, for shops and e-readers, with a title page and contents. Each reader sets it in its own type.</source>
        <translation>EPUB 3, para tiendas y lectores electrónicos, con portada e índice. Cada lector lo compone con su propia letra.</translation>
    </message>
    <message>
        <source>A copy of the text, in UTF-8, without your private comments.</source>
        <translation>Una copia del texto, en UTF-8, sin tus comentarios privados.</translation>
    </message>
</context>
<context>
    <name>stet::ExportMenu</name>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Im&amp;primir…</translation>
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
        <translation>Página web</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>%1 (manuscript)</source>
        <translation>%1 (manuscrito)</translation>
    </message>
    <message>
        <source>%1 (with notes)</source>
        <translation>%1 (con notas)</translation>
    </message>
    <message>
        <source>%1 (review)</source>
        <translation>%1 (revisión)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Exporting “%1”…</source>
        <translation>Exportando «%1»…</translation>
    </message>
    <message>
        <source>Exported “%1”.</source>
        <translation>Se exportó «%1».</translation>
    </message>
    <message>
        <source>Setting the pages…</source>
        <translation>Componiendo las páginas…</translation>
    </message>
    <message>
        <source>The pages have gone to the printer.</source>
        <translation>Las páginas se enviaron a la impresora.</translation>
    </message>
    <message>
        <source>Some things were left out.</source>
        <translation>Se omitieron algunas cosas.</translation>
    </message>
    <message>
        <source>What Was Left Out</source>
        <translation>Qué se omitió</translation>
    </message>
    <message>
        <source>Book &amp;Details…</source>
        <translation>&amp;Datos del libro…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+D</source>
        <translation>Ctrl+Alt+Shift+D</translation>
    </message>
    <message>
        <source>Export the &amp;Letter…</source>
        <translation>Exportar la car&amp;ta…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+E</source>
        <translation>Ctrl+Alt+Shift+E</translation>
    </message>
    <message>
        <source>%1 (sample)</source>
        <translation>%1 (muestra)</translation>
    </message>
    <message>
        <source>%1 (submission)</source>
        <translation>%1 (envío)</translation>
    </message>
    <message>
        <source>EPUB</source>
        <translation>EPUB</translation>
    </message>
    <message>
        <source>There is no editorial letter on this text yet.</source>
        <translation>Aún no hay carta editorial sobre este texto.</translation>
    </message>
    <message>
        <source>Word, PDF, web page or Markdown</source>
        <translation>Word, PDF, página web o Markdown</translation>
    </message>
    <message>
        <source>%1 (letter)</source>
        <translation>%1 (carta)</translation>
    </message>
</context>
<context>
    <name>stet::FileMenu</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar co&amp;mo…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>“%1” is open in another window. Close that first, or choose another name.</source>
        <translation>«%1» está abierto en otra ventana. Ciérrala primero o elige otro nombre.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>&amp;Borrar lista</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>“%1” is not saved.</source>
        <translation>«%1» no está guardado.</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>Close &amp;Without Saving</source>
        <translation>Cerrar &amp;sin guardar</translation>
    </message>
    <message>
        <source>Manuscripts (%1)</source>
        <translation>Manuscritos (%1)</translation>
    </message>
    <message>
        <source>A draft is saved as text. To make a Word file of it, choose File › Export.</source>
        <translation>Un borrador se guarda como texto. Para convertirlo en un archivo de Word, elige Archivo › Exportar.</translation>
    </message>
</context>
<context>
    <name>stet::FileStatus</name>
    <message>
        <source>&amp;Encoding</source>
        <translation>Co&amp;dificación</translation>
    </message>
    <message>
        <source>The file’s encoding</source>
        <translation>La codificación del archivo</translation>
    </message>
    <message>
        <source>Another program changed the file, so it was read again.</source>
        <translation>Otro programa cambió el archivo, así que se volvió a leer.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Modificado</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Stet did not close properly, and has recovered this text. It is not in a file yet.</source>
        <translation>Stet no se cerró correctamente y ha recuperado este texto. Aún no está en ningún archivo.</translation>
    </message>
    <message>
        <source>Stet did not close properly, and has recovered your unsaved changes to “%1”.</source>
        <translation>Stet no se cerró correctamente y ha recuperado tus cambios sin guardar en «%1».</translation>
    </message>
    <message>
        <source>Split Paragraphs</source>
        <translation>Dividir párrafos</translation>
    </message>
    <message>
        <source>A paragraph of more than %L1 characters makes typing in it slow.</source>
        <translation>En un párrafo de más de %L1 caracteres, escribir se vuelve lento.</translation>
    </message>
    <message>
        <source>Split It</source>
        <translation>Dividirlo</translation>
    </message>
    <message>
        <source>%1 with a byte order mark, %2 line ends</source>
        <translation>%1 con marca de orden de bytes, finales de línea: %2</translation>
    </message>
    <message>
        <source>%1, %2 line ends</source>
        <translation>%1, finales de línea: %2</translation>
    </message>
    <message>
        <source>&amp;Read Again As</source>
        <translation>&amp;Volver a leer como</translation>
    </message>
    <message>
        <source>&amp;Save As</source>
        <translation>&amp;Guardar como</translation>
    </message>
    <message>
        <source>Turn CriticMarkup into Notes</source>
        <translation>Convertir CriticMarkup en notas</translation>
    </message>
    <message>
        <source>This text has changes or comments in CriticMarkup.</source>
        <translation>Este texto tiene cambios o comentarios en CriticMarkup.</translation>
    </message>
    <message>
        <source>Turn Them into Notes</source>
        <translation>Convertirlos en notas</translation>
    </message>
</context>
<context>
    <name>stet::FilterMenu</name>
    <message>
        <source>One point</source>
        <translation>Un solo punto</translation>
    </message>
    <message>
        <source>This chapter</source>
        <translation>Este capítulo</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otros</translation>
    </message>
    <message>
        <source>Some advisors</source>
        <translation>Algunos</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>Importante</translation>
    </message>
    <message numerus="yes">
        <source>%n filter(s)</source>
        <translation>
            <numerusform>%n filtro</numerusform>
            <numerusform>%n filtros</numerusform>
        </translation>
    </message>
    <message>
        <source>All notes</source>
        <translation>Todas las notas</translation>
    </message>
    <message>
        <source>&amp;Major Notes Only</source>
        <translation>Solo notas &amp;importantes</translation>
    </message>
    <message>
        <source>&amp;Dismissed Notes Instead</source>
        <translation>Ver las notas &amp;rechazadas</translation>
    </message>
    <message>
        <source>Other &amp;Settled Notes Instead</source>
        <translation>Ver las &amp;otras notas resueltas</translation>
    </message>
    <message>
        <source>Show &amp;All Open Notes</source>
        <translation>Mostrar &amp;todas las notas abiertas</translation>
    </message>
    <message>
        <source>&amp;This Chapter Only</source>
        <translation>Solo es&amp;te capítulo</translation>
    </message>
    <message>
        <source>&amp;Chapter</source>
        <translation>&amp;Capítulo</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>T&amp;ipo</translation>
    </message>
    <message>
        <source>All Kinds</source>
        <translation>Todos los tipos</translation>
    </message>
    <message>
        <source>Raise “%1” Again</source>
        <translation>Volver a señalar «%1»</translation>
    </message>
</context>
<context>
    <name>stet::FindBar</name>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Sin resultados</translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation>Resultados: %L1</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Reemplazar todo</translation>
    </message>
    <message>
        <source>%L1 replaced</source>
        <translation>Reemplazos: %L1</translation>
    </message>
</context>
<context>
    <name>stet::FolderMenu</name>
    <message>
        <source>New &amp;Book…</source>
        <translation>Nuevo &amp;libro…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+K</source>
        <translation>Ctrl+Alt+Shift+K</translation>
    </message>
    <message>
        <source>New Book</source>
        <translation>Nuevo libro</translation>
    </message>
    <message>
        <source>My Book</source>
        <translation>Mi libro</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>Abrir car&amp;peta…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+O</source>
        <translation>Ctrl+Alt+Shift+O</translation>
    </message>
    <message>
        <source>&amp;Join into One File…</source>
        <translation>Unir en un solo arc&amp;hivo…</translation>
    </message>
    <message>
        <source>Split into &amp;Files…</source>
        <translation>Dividir en arc&amp;hivos…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+J</source>
        <translation>Ctrl+Alt+Shift+J</translation>
    </message>
    <message>
        <source>Draf&amp;ts</source>
        <translation>&amp;Borradores</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Abrir carpeta</translation>
    </message>
    <message>
        <source>Join into One File</source>
        <translation>Unir en un solo archivo</translation>
    </message>
    <message>
        <source>Manuscripts (%1)</source>
        <translation>Manuscritos (%1)</translation>
    </message>
    <message>
        <source>This file has the book’s text, notes and history. The folder stays as it was.</source>
        <translation>Este archivo tiene el texto, las notas y el historial del libro. La carpeta queda como estaba.</translation>
    </message>
    <message>
        <source>Save the text first.</source>
        <translation>Guarda primero el texto.</translation>
    </message>
    <message>
        <source>Split into Files</source>
        <translation>Dividir en archivos</translation>
    </message>
    <message>
        <source>This book has the file’s text, notes and history. “%1” stays as it was.</source>
        <translation>Este libro tiene el texto, las notas y el historial del archivo. «%1» queda como estaba.</translation>
    </message>
    <message>
        <source>Folders (*)</source>
        <translation>Carpetas (*)</translation>
    </message>
    <message>
        <source>Name of the new folder:</source>
        <translation>Nombre de la carpeta nueva:</translation>
    </message>
</context>
<context>
    <name>stet::FolderStatus</name>
    <message>
        <source>Stet has made “%1” in the book’s folder, to keep this order. No chapter was renamed.</source>
        <translation>Stet ha creado «%1» en la carpeta del libro para guardar este orden. No se ha cambiado el nombre de ningún capítulo.</translation>
    </message>
    <message>
        <source>This is “%1”. The other drafts are in the Book menu.</source>
        <translation>Este es «%1». Los demás borradores están en el menú Libro.</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) cannot be read.</source>
        <translation>
            <numerusform>No se puede leer %n archivo más.</numerusform>
            <numerusform>No se pueden leer %n archivos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open It Anyway</source>
        <translation>Abrirlo de todos modos</translation>
    </message>
    <message>
        <source>Save It Again</source>
        <translation>Guardarlo de nuevo</translation>
    </message>
    <message>
        <source>“%1” is a conflicted copy of “%2”, which a sync client has made.</source>
        <translation>«%1» es una copia en conflicto de «%2», creada por un programa de sincronización.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>“%1” is new in the book’s folder.</source>
        <translation>«%1» es nuevo en la carpeta del libro.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) in the book’s folder are new.</source>
        <translation>
            <numerusform>Hay %n archivo nuevo en la carpeta del libro.</numerusform>
            <numerusform>Hay %n archivos nuevos en la carpeta del libro.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to Book</source>
        <translation>Añadir al libro</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>Dejar fuera</translation>
    </message>
    <message>
        <source>Struck words are only in your book. Underlined words are only in the copy.</source>
        <translation>Lo tachado está solo en tu libro. Lo subrayado está solo en la copia.</translation>
    </message>
    <message>
        <source>Use the Copy</source>
        <translation>Usar la copia</translation>
    </message>
</context>
<context>
    <name>stet::HelpMenu</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>&amp;Guía</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>Ctrl+F1</source>
        <translation>Ctrl+F1</translation>
    </message>
    <message>
        <source>&amp;About Stet</source>
        <translation>&amp;Acerca de Stet</translation>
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

Un panel de asesores lee el borrador y debate en el margen. Quien escribe tiene la última palabra.

Software libre con licencia MIT, hecho con Qt. Compuesto en Charis SIL, Inter y JetBrains Mono, con Bootstrap Icons.</translation>
    </message>
    <message>
        <source>About Stet</source>
        <translation>Acerca de Stet</translation>
    </message>
</context>
<context>
    <name>stet::History</name>
    <message>
        <source>Restore Version</source>
        <translation>Restaurar versión</translation>
    </message>
    <message>
        <source>Restore Passage</source>
        <translation>Restaurar pasaje</translation>
    </message>
</context>
<context>
    <name>stet::HistoryPanel</name>
    <message numerus="yes">
        <source>%1 · %Ln word(s)</source>
        <translation>
            <numerusform>%1 · %Ln palabra</numerusform>
            <numerusform>%1 · %Ln palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>What has changed since this version. Struck words were cut, and underlined words were added.</source>
        <translation>Lo que ha cambiado desde esta versión. Las palabras tachadas se quitaron y las subrayadas se añadieron.</translation>
    </message>
    <message>
        <source>Restore This Version</source>
        <translation>Restaurar esta versión</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automática</translation>
    </message>
    <message>
        <source>Kept by you</source>
        <translation>Conservada por ti</translation>
    </message>
    <message>
        <source>Before many changes at once</source>
        <translation>Antes de muchos cambios a la vez</translation>
    </message>
    <message>
        <source>Before restoring a version</source>
        <translation>Antes de restaurar una versión</translation>
    </message>
    <message>
        <source>Before another program’s change</source>
        <translation>Antes del cambio de otro programa</translation>
    </message>
    <message>
        <source>Your side of a conflict</source>
        <translation>Tu lado de un conflicto</translation>
    </message>
    <message>
        <source>The other program’s side of a conflict</source>
        <translation>El lado del otro programa en un conflicto</translation>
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
        <translation>&amp;Traer la copia de un editor…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+B</source>
        <translation>Ctrl+Alt+Shift+B</translation>
    </message>
    <message>
        <source>Word files (%1)</source>
        <translation>Archivos de Word (%1)</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>Abriendo «%1»…</translation>
    </message>
    <message>
        <source>Save “%1” as Markdown</source>
        <translation>Guardar «%1» como Markdown</translation>
    </message>
    <message>
        <source>Markdown (*.md *.markdown)</source>
        <translation>Markdown (*.md *.markdown)</translation>
    </message>
    <message>
        <source>Importing “%1”…</source>
        <translation>Importando «%1»…</translation>
    </message>
    <message>
        <source>Imported “%1”, which stays as it was.</source>
        <translation>Se importó «%1», que queda como estaba.</translation>
    </message>
    <message>
        <source>Some of its content could not be carried over.</source>
        <translation>Parte de su contenido no se pudo trasladar.</translation>
    </message>
    <message>
        <source>Some of its form could not be carried over.</source>
        <translation>Parte de su formato no se pudo trasladar.</translation>
    </message>
    <message>
        <source>What Could Not Be Carried Over</source>
        <translation>Qué no se pudo trasladar</translation>
    </message>
    <message>
        <source>Bring Back an Editor’s Copy</source>
        <translation>Traer la copia de un editor</translation>
    </message>
    <message>
        <source>Placing the notes of “%1”…</source>
        <translation>Ubicando las notas de «%1»…</translation>
    </message>
    <message>
        <source>Read “%1”.</source>
        <translation>Se leyó «%1».</translation>
    </message>
    <message>
        <source>Notes That Could Not Be Placed</source>
        <translation>Notas que no se pudieron ubicar</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Your Draft and the Editor’s Copy</source>
        <translation>Tu borrador y la copia del editor</translation>
    </message>
    <message>
        <source>Struck words are only in your draft. Underlined words are only in the copy, as it is without its tracked changes.</source>
        <translation>Las palabras tachadas solo están en tu borrador. Las subrayadas solo están en la copia, tal como queda sin sus cambios registrados.</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Word, RTF, Scrivener and novelWriter (%1)</source>
        <translation>Word, RTF, Scrivener y novelWriter (%1)</translation>
    </message>
    <message>
        <source>Name the New Folder for “%1”</source>
        <translation>Nombra la carpeta nueva para «%1»</translation>
    </message>
    <message>
        <source>Folders (*)</source>
        <translation>Carpetas (*)</translation>
    </message>
    <message>
        <source>Folder &amp;name:</source>
        <translation>&amp;Nombre de la carpeta:</translation>
    </message>
</context>
<context>
    <name>stet::InterviewCard</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Ask Without a Model</source>
        <translation>Preguntar sin modelo</translation>
    </message>
    <message>
        <source>Interview</source>
        <translation>Entrevista</translation>
    </message>
    <message>
        <source>%1 The built-in questions carry on.</source>
        <translation>%1 Se continúa con las preguntas integradas.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Responder</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>INTERVIEW</source>
        <translation>ENTREVISTA</translation>
    </message>
    <message>
        <source>Interview Again</source>
        <translation>Repetir la entrevista</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Start the Interview</source>
        <translation>Empezar la entrevista</translation>
    </message>
    <message>
        <source>Reading the draft</source>
        <translation>Leyendo el borrador</translation>
    </message>
    <message>
        <source>Reading your answer</source>
        <translation>Leyendo tu respuesta</translation>
    </message>
    <message>
        <source>Question %1 · %2</source>
        <translation>Pregunta %1 · %2</translation>
    </message>
    <message>
        <source>Built-in question %1 · %2</source>
        <translation>Pregunta integrada %1 · %2</translation>
    </message>
    <message>
        <source>The interview is over. The brief below is in your own words, and yours to edit.</source>
        <translation>La entrevista ha terminado. La ficha de abajo está en tus propias palabras y puedes editarla.</translation>
    </message>
    <message>
        <source>Your answers so far are saved, and are in the brief below.</source>
        <translation>Tus respuestas hasta ahora están guardadas en la ficha de abajo.</translation>
    </message>
    <message>
        <source>Advisors do better when they know what the piece is for. Answer a few questions, or write the brief below yourself.</source>
        <translation>Los asesores aciertan más si saben para qué es el texto. Responde unas preguntas o rellena por tu cuenta la ficha de abajo.</translation>
    </message>
</context>
<context>
    <name>stet::KeyField</name>
    <message>
        <source>Testing the key…</source>
        <translation>Probando la clave…</translation>
    </message>
    <message>
        <source>Saving the key…</source>
        <translation>Guardando la clave…</translation>
    </message>
    <message>
        <source>The key is held until Stet exits, and is not written down.</source>
        <translation>La clave se mantiene hasta que Stet se cierre y no se guarda.</translation>
    </message>
    <message>
        <source>Stet is using the key in %1.</source>
        <translation>Stet usa la clave de %1.</translation>
    </message>
    <message>
        <source>The key is saved in this computer’s keychain.</source>
        <translation>La clave está guardada en el llavero de este equipo.</translation>
    </message>
    <message>
        <source>A key is kept only in this computer’s keychain.</source>
        <translation>Las claves solo se guardan en el llavero de este equipo.</translation>
    </message>
    <message>
        <source>Paste another key to replace it</source>
        <translation>Pega otra clave para reemplazarla</translation>
    </message>
    <message>
        <source>Paste your key</source>
        <translation>Pega tu clave</translation>
    </message>
    <message>
        <source>Only if the server asks for one</source>
        <translation>Solo si el servidor la pide</translation>
    </message>
</context>
<context>
    <name>stet::LetterMenu</name>
    <message>
        <source>Editorial Le&amp;tter</source>
        <translation>Carta edi&amp;torial</translation>
    </message>
    <message>
        <source>Ctrl+Alt+L</source>
        <translation>Ctrl+Alt+L</translation>
    </message>
    <message>
        <source>You have changed these words since.</source>
        <translation>Has cambiado estas palabras desde entonces.</translation>
    </message>
    <message>
        <source>%1 goes back to the letter.</source>
        <translation>%1 vuelve a la carta.</translation>
    </message>
</context>
<context>
    <name>stet::LetterPage</name>
    <message>
        <source>Editorial letter</source>
        <translation>Carta editorial</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Back to the Text</source>
        <translation>Volver al texto</translation>
    </message>
    <message>
        <source>Write the Letter</source>
        <translation>Escribir la carta</translation>
    </message>
    <message>
        <source>Bring Up to Date</source>
        <translation>Poner al día</translation>
    </message>
    <message>
        <source>The advisors can end a review of the whole text with a letter on its structure, characters, pace, opening and ending, and a plan for revision. Notes that they have given already are not paid for again.</source>
        <translation>Los asesores pueden cerrar una revisión de todo el texto con una carta sobre su estructura, personajes, ritmo, comienzo y final, y un plan de revisión. Las notas que ya han dado no se pagan de nuevo.</translation>
    </message>
</context>
<context>
    <name>stet::LiveSpelling</name>
    <message>
        <source>Correct Spelling</source>
        <translation>Corregir ortografía</translation>
    </message>
</context>
<context>
    <name>stet::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Revisión</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Book</source>
        <translation>&amp;Libro</translation>
    </message>
</context>
<context>
    <name>stet::ModelDialog</name>
    <message>
        <source>runs in Ollama’s cloud</source>
        <translation>se ejecuta en la nube de Ollama</translation>
    </message>
    <message>
        <source>$%L1 in, $%L2 out, per million tokens</source>
        <translation>%L1 US$ de entrada y %L2 US$ de salida por millón de tokens</translation>
    </message>
    <message>
        <source>Such as http://127.0.0.1:8080/v1</source>
        <translation>Por ejemplo, http://127.0.0.1:8080/v1</translation>
    </message>
    <message>
        <source>Use the Checks</source>
        <translation>Usar las comprobaciones</translation>
    </message>
    <message>
        <source>Use This Model</source>
        <translation>Usar este modelo</translation>
    </message>
    <message>
        <source>Asking for the list of models…</source>
        <translation>Pidiendo la lista de modelos…</translation>
    </message>
    <message numerus="yes">
        <source>%1 offers %n model(s).</source>
        <translation>
            <numerusform>%1 ofrece %n modelo.</numerusform>
            <numerusform>%1 ofrece %n modelos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ollama is running, with %n model(s).</source>
        <translation>
            <numerusform>Ollama está en marcha, con %n modelo.</numerusform>
            <numerusform>Ollama está en marcha, con %n modelos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ollama is running, but has no model for this yet. Download one below.</source>
        <translation>Ollama está en marcha, pero aún no tiene un modelo para esto. Descarga uno abajo.</translation>
    </message>
    <message>
        <source>It is on another computer, so your text will be sent to %1.</source>
        <translation>Está en otro equipo, así que tu texto se enviará a %1.</translation>
    </message>
    <message>
        <source>Ollama is not running on this computer.

1. Download it from ollama.com, and install it.
2. Open it, or run “ollama serve”.
3. Press Look Again. Stet will then suggest a model and download it for you.</source>
        <translation>Ollama no está en marcha en este equipo.

1. Descárgalo de ollama.com e instálalo.
2. Ábrelo o ejecuta «ollama serve».
3. Pulsa «Volver a buscar». Stet te sugerirá un modelo y lo descargará por ti.</translation>
    </message>
    <message>
        <source>With a key, the models are listed here.</source>
        <translation>Con una clave, los modelos aparecen aquí.</translation>
    </message>
    <message>
        <source>Trying it on a sentence of Stet’s own…</source>
        <translation>Probándolo con una oración del propio Stet…</translation>
    </message>
    <message>
        <source>It works, and describes a passage in %L1 numbers.</source>
        <translation>Funciona, y describe un pasaje con %L1 números.</translation>
    </message>
    <message>
        <source>Paste a key, or press Look Again to send the one in %1.</source>
        <translation>Pegue una clave, o busque de nuevo para enviar la de %1.</translation>
    </message>
</context>
<context>
    <name>stet::ModelService</name>
    <message>
        <source>The request was stopped when offline mode was turned on.</source>
        <translation>La solicitud se detuvo al activar el modo sin conexión.</translation>
    </message>
    <message>
        <source>In offline mode Stet talks only to this computer, but the server here may forward your text where Stet cannot see.</source>
        <translation>En el modo sin conexión Stet solo se comunica con este equipo, pero el servidor local podría reenviar tu texto sin que Stet lo vea.</translation>
    </message>
    <message>
        <source>No model is named for %1.</source>
        <translation>No se ha indicado ningún modelo para %1.</translation>
    </message>
    <message>
        <source>Choose one in the window, or give --model.</source>
        <translation>Elige uno en la ventana o indica --model.</translation>
    </message>
</context>
<context>
    <name>stet::ModelStatus</name>
    <message>
        <source>Choose a &amp;Model…</source>
        <translation>Elegir un &amp;modelo…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>&amp;Offline Mode</source>
        <translation>Modo sin cone&amp;xión</translation>
    </message>
    <message>
        <source>Ctrl+Alt+O</source>
        <translation>Ctrl+Alt+O</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>Elegir un modelo</translation>
    </message>
    <message>
        <source>on this computer</source>
        <translation>en este equipo</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>bloqueado</translation>
    </message>
    <message>
        <source>sends text to %1</source>
        <translation>envía texto a %1</translation>
    </message>
    <message>
        <source>offline mode</source>
        <translation>modo sin conexión</translation>
    </message>
    <message>
        <source>With a model the advisors can judge your meaning, not just your spelling.</source>
        <translation>Con un modelo, los asesores pueden juzgar lo que dices, no solo tu ortografía.</translation>
    </message>
    <message>
        <source>Choose a Model…</source>
        <translation>Elegir un modelo…</translation>
    </message>
    <message>
        <source>sends text to its cloud</source>
        <translation>envía texto a su nube</translation>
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
        <translation>Desproteger</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Reabrir</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Stet</source>
        <translation>Stet</translation>
    </message>
    <message>
        <source>Keep my words</source>
        <translation>Conservar mis palabras</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Responder</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Change the suggested wording</source>
        <translation>Cambiar la redacción sugerida</translation>
    </message>
    <message numerus="yes">
        <source>Accepted %Ln note(s).</source>
        <translation>
            <numerusform>Se aceptó %Ln nota.</numerusform>
            <numerusform>Se aceptaron %Ln notas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln that conflicted with an accepted one.</source>
        <translation>
            <numerusform>Se omitió %Ln en conflicto con una aceptada.</numerusform>
            <numerusform>Se omitieron %Ln en conflicto con una aceptada.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln comment(s) with no edit.</source>
        <translation>
            <numerusform>Se omitió %Ln comentario sin cambio.</numerusform>
            <numerusform>Se omitieron %Ln comentarios sin cambio.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln whose words have changed or were not found.</source>
        <translation>
            <numerusform>Se omitió %Ln cuyas palabras cambiaron o no se encontraron.</numerusform>
            <numerusform>Se omitieron %Ln cuyas palabras cambiaron o no se encontraron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln on protected words.</source>
        <translation>
            <numerusform>Se omitió %Ln sobre palabras protegidas.</numerusform>
            <numerusform>Se omitieron %Ln sobre palabras protegidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select the words to comment on.</source>
        <translation>Selecciona las palabras que quieres comentar.</translation>
    </message>
    <message>
        <source>The passage is no longer protected.</source>
        <translation>El pasaje ya no está protegido.</translation>
    </message>
    <message>
        <source>Select the passage to protect.</source>
        <translation>Selecciona el pasaje que quieres proteger.</translation>
    </message>
    <message>
        <source>Protected. No suggestion or rewrite will change this passage.</source>
        <translation>Protegido. Ninguna sugerencia ni reescritura cambiará este pasaje.</translation>
    </message>
    <message>
        <source>Select a word or a phrase to protect.</source>
        <translation>Selecciona una palabra o una frase para protegerla.</translation>
    </message>
    <message>
        <source>“%1” is no longer protected.</source>
        <translation>«%1» ya no está protegido.</translation>
    </message>
    <message>
        <source>“%1” is protected wherever it stands.</source>
        <translation>«%1» está protegido dondequiera que aparezca.</translation>
    </message>
    <message>
        <source>This note would change protected words, so it cannot be accepted.</source>
        <translation>Esta nota cambiaría palabras protegidas, así que no se puede aceptar.</translation>
    </message>
    <message>
        <source>This note is not on its words, so it cannot be accepted.</source>
        <translation>Esta nota no está sobre sus palabras, así que no se puede aceptar.</translation>
    </message>
    <message numerus="yes">
        <source>Accepted, which supersedes %n other note(s).</source>
        <translation>
            <numerusform>Aceptada, lo que deja sin efecto %n nota más.</numerusform>
            <numerusform>Aceptada, lo que deja sin efecto %n notas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Accepted.</source>
        <translation>Aceptada.</translation>
    </message>
    <message>
        <source>You have changed these words since.</source>
        <translation>Has cambiado estas palabras desde entonces.</translation>
    </message>
    <message>
        <source>This Is Intended</source>
        <translation>Es intencionado</translation>
    </message>
    <message>
        <source>Never raise these two passages again</source>
        <translation>No volver a señalar estos dos pasajes</translation>
    </message>
    <message>
        <source>Preview on the Page</source>
        <translation>Vista previa en la página</translation>
    </message>
    <message numerus="yes">
        <source>All %Ln Done</source>
        <translation>
            <numerusform>%Ln hecha</numerusform>
            <numerusform>Las %Ln hechas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accept All %Ln</source>
        <translation>
            <numerusform>Aceptar %Ln</numerusform>
            <numerusform>Aceptar las %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stet All %Ln</source>
        <translation>
            <numerusform>Stet a %Ln</numerusform>
            <numerusform>Stet a las %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Them</source>
        <translation>Mostrarlas</translation>
    </message>
    <message>
        <source>Choose a note that proposes an edit.</source>
        <translation>Elige una nota que proponga un cambio.</translation>
    </message>
</context>
<context>
    <name>stet::NoteButtons</name>
    <message>
        <source>More for this note</source>
        <translation>Más para esta nota</translation>
    </message>
</context>
<context>
    <name>stet::NoteMenu</name>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>&amp;Notas</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>&amp;Next Note</source>
        <translation>&amp;Nota siguiente</translation>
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
        <translation>Nota anteri&amp;or</translation>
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
        <translation>&amp;Aceptar o marcar como hecha</translation>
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
        <translation>&amp;Stet: conservar mis palabras</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>Accept A&amp;ll Shown</source>
        <translation>Aceptar todas las &amp;visibles</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Return</source>
        <translation>Ctrl+Shift+Return</translation>
    </message>
    <message>
        <source>&amp;Filter Notes…</source>
        <translation>&amp;Filtrar notas…</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Repl&amp;y to Note</source>
        <translation>Res&amp;ponder a la nota</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>E&amp;dit Suggestion</source>
        <translation>Editar su&amp;gerencia</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Show Dis&amp;missed Notes</source>
        <translation>Mostrar notas recha&amp;zadas</translation>
    </message>
    <message>
        <source>Ctrl+Alt+D</source>
        <translation>Ctrl+Alt+D</translation>
    </message>
    <message>
        <source>Add C&amp;omment</source>
        <translation>Añadir co&amp;mentario</translation>
    </message>
    <message>
        <source>Ctrl+Alt+M</source>
        <translation>Ctrl+Alt+M</translation>
    </message>
    <message>
        <source>Protect or Unprotect Passa&amp;ge</source>
        <translation>Proteger o desproteger pasa&amp;je</translation>
    </message>
    <message>
        <source>Ctrl+Alt+P</source>
        <translation>Ctrl+Alt+P</translation>
    </message>
    <message>
        <source>Protect or &amp;Unprotect Term</source>
        <translation>Proteger o desproteger térm&amp;ino</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+P</source>
        <translation>Ctrl+Alt+Shift+P</translation>
    </message>
    <message>
        <source>Your reply is kept. The advisors need a model to answer it.</source>
        <translation>Tu respuesta se conserva. Los asesores necesitan un modelo para contestarla.</translation>
    </message>
    <message>
        <source>Your reply is kept, but it was not answered. %1</source>
        <translation>Tu respuesta se conserva, pero no fue contestada. %1</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>You have refused several notes on “%1”. Should the advisors stop raising that in this book?</source>
        <translation>Ha rechazado varias notas sobre «%1». ¿Deben los asesores dejar de señalarlo en este libro?</translation>
    </message>
    <message>
        <source>Stop Raising It</source>
        <translation>Dejar de señalarlo</translation>
    </message>
    <message>
        <source>Keep Raising It</source>
        <translation>Seguir señalándolo</translation>
    </message>
    <message>
        <source>Accept with Its Repeats</source>
        <translation>Aceptar con sus repeticiones</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Return</source>
        <translation>Ctrl+Alt+Return</translation>
    </message>
    <message>
        <source>Stet with Its Repeats</source>
        <translation>Stet con sus repeticiones</translation>
    </message>
    <message>
        <source>Ctrl+Alt+.</source>
        <translation>Ctrl+Alt+.</translation>
    </message>
    <message>
        <source>Preview on the Page</source>
        <translation>Vista previa en la página</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Which Notes to Sho&amp;w</source>
        <translation>&amp;Qué notas mostrar</translation>
    </message>
    <message>
        <source>&amp;Search Notes…</source>
        <translation>&amp;Buscar en las notas…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+S</source>
        <translation>Ctrl+Alt+S</translation>
    </message>
    <message>
        <source>&amp;This Chapter Only</source>
        <translation>Solo es&amp;te capítulo</translation>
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
        <translation>Leer la carta editorial</translation>
    </message>
    <message>
        <source>Filter notes</source>
        <translation>Filtrar notas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln dismissed</source>
        <translation>
            <numerusform>%Ln rechazada</numerusform>
            <numerusform>%Ln rechazadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln settled</source>
        <translation>
            <numerusform>%Ln resuelta</numerusform>
            <numerusform>%Ln resueltas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln open</source>
        <translation>
            <numerusform>%Ln abierta</numerusform>
            <numerusform>%Ln abiertas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln discussion(s)</source>
        <translation>
            <numerusform>%1 · %Ln debate</numerusform>
            <numerusform>%1 · %Ln debates</numerusform>
        </translation>
    </message>
    <message>
        <source>No notes pass this filter.</source>
        <translation>Ninguna nota pasa este filtro.</translation>
    </message>
    <message>
        <source>Notes will appear here as they arrive. You can keep writing.</source>
        <translation>Las notas aparecerán aquí a medida que lleguen. Puedes seguir escribiendo.</translation>
    </message>
    <message>
        <source>Every note is settled.</source>
        <translation>Todas las notas están resueltas.</translation>
    </message>
    <message>
        <source>The advisors have nothing to add.</source>
        <translation>Los asesores no tienen nada que añadir.</translation>
    </message>
    <message>
        <source>Choose your advisors and press Review.

Their notes appear here, and on the words that they are about.
Nothing changes until you accept it.</source>
        <translation>Elige a tus asesores y pulsa «Revisar».

Sus notas aparecen aquí y sobre las palabras a las que se refieren.
Nada cambia hasta que lo aceptas.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Ask them for new points only</source>
        <translation>Pedirles solo observaciones nuevas</translation>
    </message>
    <message>
        <source>Search the notes</source>
        <translation>Buscar en las notas</translation>
    </message>
    <message>
        <source>Words in a note or its passage</source>
        <translation>Palabras de una nota o de su pasaje</translation>
    </message>
</context>
<context>
    <name>stet::OpenCard</name>
    <message>
        <source>Your comment</source>
        <translation>Tu comentario</translation>
    </message>
    <message>
        <source>Suggested: “%1”</source>
        <translation>Sugerencia: «%1»</translation>
    </message>
    <message>
        <source>You have changed these words since. Undo brings the note back.</source>
        <translation>Has cambiado estas palabras desde entonces. Deshacer recupera la nota.</translation>
    </message>
    <message>
        <source>This would change words that you have protected.</source>
        <translation>Esto cambiaría palabras que has protegido.</translation>
    </message>
    <message>
        <source>Your wording</source>
        <translation>Tu redacción</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>DISCUSSION · BUILT-IN, FROM THE EDITS</source>
        <translation>DEBATE · DEDUCIDO DE LOS CAMBIOS</translation>
    </message>
    <message>
        <source>DISCUSSION</source>
        <translation>DEBATE</translation>
    </message>
    <message>
        <source>Waiting for an answer…</source>
        <translation>Esperando respuesta…</translation>
    </message>
    <message>
        <source>Reply to the panel…</source>
        <translation>Responder al panel…</translation>
    </message>
    <message>
        <source>Reply…</source>
        <translation>Responder…</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Integrada</translation>
    </message>
    <message>
        <source>See also</source>
        <translation>Véase también</translation>
    </message>
    <message>
        <source>As it stands this might break the sentence, so Stet only shows it.</source>
        <translation>Tal como está podría romper la frase, así que Stet solo lo muestra.</translation>
    </message>
    <message>
        <source>Read under an earlier brief.</source>
        <translation>Leído con una ficha anterior.</translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n nota</numerusform>
            <numerusform>%n notas</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut these words.</source>
        <translation>Quitar estas palabras.</translation>
    </message>
    <message numerus="yes">
        <source>The same point in %Ln more place(s)</source>
        <translation>
            <numerusform>Lo mismo en %Ln lugar más</numerusform>
            <numerusform>Lo mismo en %Ln lugares más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::OtherFiles</name>
    <message>
        <source>Not in the book</source>
        <translation>Fuera del libro</translation>
    </message>
    <message>
        <source>NOT IN THE BOOK</source>
        <translation>FUERA DEL LIBRO</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>quitado</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurar</translation>
    </message>
    <message>
        <source>&amp;Add to Book</source>
        <translation>&amp;Añadir al libro</translation>
    </message>
    <message>
        <source>&amp;Open Beside the Text</source>
        <translation>Abrir &amp;junto al texto</translation>
    </message>
    <message>
        <source>&amp;Restore After This Chapter</source>
        <translation>&amp;Restaurar tras este capítulo</translation>
    </message>
</context>
<context>
    <name>stet::OutlinePanel</name>
    <message>
        <source>OUTLINE</source>
        <translation>ESQUEMA</translation>
    </message>
    <message>
        <source>Chapters appear here. Begin a line with # to make a heading, or write “Chapter 1”.</source>
        <translation>Aquí aparecen los capítulos. Empieza una línea con # para crear un título o escribe «Capítulo 1».</translation>
    </message>
    <message>
        <source>Scenes appear here. Begin a line with INT. or EXT. to make one.</source>
        <translation>Aquí aparecen las escenas. Empieza una línea con INT. o EXT. para crear una.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Edit the cast</source>
        <translation>Editar el reparto</translation>
    </message>
    <message>
        <source>CAST</source>
        <translation>REPARTO</translation>
    </message>
</context>
<context>
    <name>stet::PacingChart</name>
    <message>
        <source>Length and dialogue by scene</source>
        <translation>Extensión y diálogo por escena</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln palabra</numerusform>
            <numerusform>%Ln palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Narration</source>
        <translation>Narración</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>Diálogo</translation>
    </message>
</context>
<context>
    <name>stet::PagePreview</name>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>The first pages</source>
        <translation>Las primeras páginas</translation>
    </message>
    <message>
        <source>Setting the pages…</source>
        <translation>Componiendo las páginas…</translation>
    </message>
    <message>
        <source>Preview, %L1 of %L2</source>
        <translation>Vista previa, %L1 de %L2</translation>
    </message>
</context>
<context>
    <name>stet::PanelBar</name>
    <message>
        <source>+ Advisor</source>
        <translation>+ Asesor</translation>
    </message>
    <message>
        <source>Panel of advisors</source>
        <translation>Panel de asesores</translation>
    </message>
    <message>
        <source>Choose advisors</source>
        <translation>Elegir asesores</translation>
    </message>
    <message>
        <source>What to review</source>
        <translation>Qué revisar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&amp;Remove from Panel</source>
        <translation>&amp;Quitar del panel</translation>
    </message>
    <message>
        <source>&amp;Edit Advisors…</source>
        <translation>&amp;Editar asesores…</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Paneles</translation>
    </message>
    <message>
        <source>&amp;Save This Panel…</source>
        <translation>&amp;Guardar este panel…</translation>
    </message>
    <message>
        <source>&amp;Forget “%1”</source>
        <translation>&amp;Olvidar «%1»</translation>
    </message>
    <message>
        <source>Save This Panel</source>
        <translation>Guardar este panel</translation>
    </message>
    <message>
        <source>A name for these advisors together:</source>
        <translation>Un nombre para este grupo de asesores:</translation>
    </message>
</context>
<context>
    <name>stet::PresenceChart</name>
    <message>
        <source>Who appears where</source>
        <translation>Quién aparece dónde</translation>
    </message>
</context>
<context>
    <name>stet::PreviewDialog</name>
    <message>
        <source>Request %1 of %2</source>
        <translation>Solicitud %1 de %2</translation>
    </message>
</context>
<context>
    <name>stet::ProposalCard</name>
    <message>
        <source>The rewrite</source>
        <translation>La reescritura</translation>
    </message>
    <message>
        <source>The model left your words as they are.</source>
        <translation>El modelo dejó tus palabras como están.</translation>
    </message>
    <message numerus="yes">
        <source>Choose among %n change(s)</source>
        <translation>
            <numerusform>Elegir entre %n cambio</numerusform>
            <numerusform>Elegir entre %n cambios</numerusform>
        </translation>
    </message>
    <message>
        <source>What the deliberation found</source>
        <translation>Qué halló la deliberación</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Accept %1 of %2</source>
        <translation>Aceptar %1 de %2</translation>
    </message>
    <message>
        <source>Instead: %1</source>
        <translation>En su lugar: %1</translation>
    </message>
    <message>
        <source>Stet</source>
        <translation>Stet</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Try Again…</source>
        <translation>Reintentar…</translation>
    </message>
    <message>
        <source>Keep my words</source>
        <translation>Conservar mis palabras</translation>
    </message>
    <message>
        <source>Proposed: %1</source>
        <translation>Propuesta: %1</translation>
    </message>
    <message>
        <source>Stet found no number, name, negation, quotation or link changed.</source>
        <translation>Stet no halló cambios en números, nombres, negaciones, citas ni enlaces.</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versión %1</translation>
    </message>
    <message>
        <source>Only the first version was weighed.</source>
        <translation>Solo se ha sopesado la primera versión.</translation>
    </message>
    <message>
        <source>Preview on the Page</source>
        <translation>Vista previa en la página</translation>
    </message>
    <message>
        <source>Added: “%1”</source>
        <translation>Añadido: «%1»</translation>
    </message>
</context>
<context>
    <name>stet::ProtectedList</name>
    <message>
        <source>Word or phrase to protect</source>
        <translation>Palabra o frase que proteger</translation>
    </message>
    <message>
        <source>Add a word or phrase, then Enter</source>
        <translation>Añade una palabra o frase y pulsa Intro</translation>
    </message>
    <message>
        <source>No note or rewrite can change these.</source>
        <translation>Ninguna nota ni reescritura puede cambiarlas.</translation>
    </message>
    <message>
        <source>PROTECTED WORDS</source>
        <translation>PALABRAS PROTEGIDAS</translation>
    </message>
    <message>
        <source>“%1…”</source>
        <translation>«%1…»</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Stop protecting</source>
        <translation>Dejar de proteger</translation>
    </message>
    <message>
        <source>Stop protecting %1</source>
        <translation>Dejar de proteger %1</translation>
    </message>
</context>
<context>
    <name>stet::RepetitionsPage</name>
    <message>
        <source>Count Again</source>
        <translation>Volver a contar</translation>
    </message>
    <message>
        <source>Repetitions</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>Frases</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Contando…</translation>
    </message>
    <message>
        <source>Nothing is repeated often enough to list.</source>
        <translation>Nada se repite lo bastante para figurar aquí.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln vez</numerusform>
            <numerusform>%Ln veces</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::ReplyController</name>
    <message>
        <source>A discussion lacks the reply of %1.</source>
        <translation>En un debate falta la respuesta de %1.</translation>
    </message>
</context>
<context>
    <name>stet::ReviewMenu</name>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Revisar</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Review Afres&amp;h</source>
        <translation>R&amp;evisar desde cero</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+R</source>
        <translation>Ctrl+Alt+Shift+R</translation>
    </message>
    <message>
        <source>Run &amp;Built-in Checks</source>
        <translation>Ejecutar compro&amp;baciones integradas</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>&amp;Cancel Review</source>
        <translation>&amp;Cancelar revisión</translation>
    </message>
    <message>
        <source>Shift+Esc</source>
        <translation>Shift+Esc</translation>
    </message>
    <message>
        <source>Show What Will Be S&amp;ent…</source>
        <translation>Mostrar &amp;qué se enviará…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+R</source>
        <translation>Ctrl+Alt+R</translation>
    </message>
    <message>
        <source>Cancelled after %1 of %2 sections; Review carries on from there</source>
        <translation>Cancelada tras %1 de %2 secciones; «Revisar» continúa desde ahí</translation>
    </message>
    <message>
        <source>The review was cancelled</source>
        <translation>Se canceló la revisión</translation>
    </message>
    <message>
        <source>&amp;What to Review</source>
        <translation>Q&amp;ué revisar</translation>
    </message>
    <message>
        <source>Choose Ad&amp;visors…</source>
        <translation>Ele&amp;gir asesores…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Ed&amp;it Advisors…</source>
        <translation>Editar ase&amp;sores…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+E</source>
        <translation>Ctrl+Alt+E</translation>
    </message>
    <message>
        <source>Edit Advisors…</source>
        <translation>Editar asesores…</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>This chapter</source>
        <translation>Este capítulo</translation>
    </message>
    <message>
        <source>Whole document</source>
        <translation>Todo el documento</translation>
    </message>
    <message>
        <source>Alt+%1</source>
        <translation>Alt+%1</translation>
    </message>
    <message>
        <source>Select the words to review, or choose the chapter or the whole document.</source>
        <translation>Selecciona las palabras que quieres revisar, o elige el capítulo o todo el documento.</translation>
    </message>
    <message>
        <source>There is no text here to review yet.</source>
        <translation>Aquí aún no hay texto que revisar.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln note(s) on what you have settled or protected.</source>
        <translation>
            <numerusform>Se omitió %Ln nota sobre lo que ya resolviste o protegiste.</numerusform>
            <numerusform>Se omitieron %Ln notas sobre lo que ya resolviste o protegiste.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was read</source>
        <translation>No se leyó nada</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Choose a Model…</source>
        <translation>Elegir un modelo…</translation>
    </message>
    <message>
        <source>Ask for Mor&amp;e</source>
        <translation>Pedir &amp;más</translation>
    </message>
    <message>
        <source>Ctrl+Alt+N</source>
        <translation>Ctrl+Alt+N</translation>
    </message>
    <message>
        <source>&amp;Light: a few notes on a chapter</source>
        <translation>&amp;Ligero: unas pocas notas por capítulo</translation>
    </message>
    <message>
        <source>&amp;Standard: four in 1,000 words</source>
        <translation>&amp;Normal: cuatro por cada 1000 palabras</translation>
    </message>
    <message>
        <source>&amp;Thorough: ten in 1,000 words</source>
        <translation>A &amp;fondo: diez por cada 1000 palabras</translation>
    </message>
    <message>
        <source>Advice on style, from each advisor</source>
        <translation>Consejos de estilo, de cada asesor</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier note(s) moved to the settled ones, from where you can restore them.</source>
        <translation>
            <numerusform>%Ln nota anterior ha pasado a las resueltas, desde donde puede restaurarla.</numerusform>
            <numerusform>%Ln notas anteriores han pasado a las resueltas, desde donde puede restaurarlas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Them</source>
        <translation>Mostrarlas</translation>
    </message>
    <message>
        <source>Review Under the New Brief</source>
        <translation>Revisar con la ficha nueva</translation>
    </message>
    <message>
        <source>Ctrl+Alt+B</source>
        <translation>Ctrl+Alt+B</translation>
    </message>
    <message>
        <source>Review with a Letter</source>
        <translation>Revisar con carta</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+L</source>
        <translation>Ctrl+Alt+Shift+L</translation>
    </message>
    <message>
        <source>Read Them Again</source>
        <translation>Leerlas de nuevo</translation>
    </message>
</context>
<context>
    <name>stet::ReviewProgressBar</name>
    <message>
        <source>Progress of the review</source>
        <translation>Progreso de la revisión</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Iniciando</translation>
    </message>
</context>
<context>
    <name>stet::RewriteController</name>
    <message>
        <source>You have changed these words since. Undo brings the rewrite back.</source>
        <translation>Has cambiado estas palabras desde entonces. Deshacer recupera la reescritura.</translation>
    </message>
    <message>
        <source>Rewrite</source>
        <translation>Reescribir</translation>
    </message>
</context>
<context>
    <name>stet::RewriteForm</name>
    <message>
        <source>Tighten</source>
        <translation>Condensar</translation>
    </message>
    <message>
        <source>Clarify</source>
        <translation>Aclarar</translation>
    </message>
    <message>
        <source>Tighten it: say the same in fewer words.</source>
        <translation>Condénsalo: di lo mismo con menos palabras.</translation>
    </message>
    <message>
        <source>Clarify it: make it plain at a first reading.</source>
        <translation>Acláralo: que se entienda a la primera lectura.</translation>
    </message>
    <message>
        <source>More &amp;Formal</source>
        <translation>Más &amp;formal</translation>
    </message>
    <message>
        <source>Make the tone more formal.</source>
        <translation>Haz el tono más formal.</translation>
    </message>
    <message>
        <source>More &amp;Casual</source>
        <translation>Más &amp;informal</translation>
    </message>
    <message>
        <source>Make the tone more casual.</source>
        <translation>Haz el tono más informal.</translation>
    </message>
    <message>
        <source>&amp;Warmer</source>
        <translation>Más &amp;cálido</translation>
    </message>
    <message>
        <source>Make the tone warmer.</source>
        <translation>Haz el tono más cálido.</translation>
    </message>
    <message>
        <source>More &amp;Detached</source>
        <translation>Más &amp;distante</translation>
    </message>
    <message>
        <source>Make the tone more detached.</source>
        <translation>Haz el tono más distante.</translation>
    </message>
    <message>
        <source>More &amp;Urgent</source>
        <translation>Más &amp;urgente</translation>
    </message>
    <message>
        <source>Make the tone more urgent.</source>
        <translation>Haz el tono más urgente.</translation>
    </message>
    <message>
        <source>Change the Tone</source>
        <translation>Cambiar el tono</translation>
    </message>
    <message>
        <source>Your own instruction</source>
        <translation>Tu propia instrucción</translation>
    </message>
    <message>
        <source>Or your own instruction, then Enter</source>
        <translation>O tu propia instrucción, y pulsa Intro</translation>
    </message>
</context>
<context>
    <name>stet::RewriteMenu</name>
    <message>
        <source>Re&amp;write…</source>
        <translation>R&amp;eescribir…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+W</source>
        <translation>Ctrl+Shift+W</translation>
    </message>
    <message>
        <source>Rewrite</source>
        <translation>Reescribir</translation>
    </message>
</context>
<context>
    <name>stet::RewritePage</name>
    <message>
        <source>Rewrite</source>
        <translation>Reescribir</translation>
    </message>
    <message>
        <source>A rewrite needs a model: the built-in checks cannot write.</source>
        <translation>Para reescribir hace falta un modelo: las comprobaciones integradas no saben escribir.</translation>
    </message>
    <message>
        <source>Choose a Model…</source>
        <translation>Elegir un modelo…</translation>
    </message>
    <message>
        <source>The rewrite has ended.</source>
        <translation>La reescritura ha terminado.</translation>
    </message>
    <message>
        <source>The rewrite has ended. Rewrite, in the Edit menu, shows it.</source>
        <translation>La reescritura ha terminado. Para verla, elige «Reescribir» en el menú Editar.</translation>
    </message>
</context>
<context>
    <name>stet::SaveBanners</name>
    <message>
        <source>Save as UTF-8</source>
        <translation>Guardar como UTF-8</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Another program changed this file while you had unsaved work. Saving is paused, and both versions are in History.</source>
        <translation>Otro programa cambió este archivo mientras tenías trabajo sin guardar. El guardado está en pausa y ambas versiones están en el Historial.</translation>
    </message>
    <message>
        <source>Another program changed “%1” while you had unsaved work in it. Saving is paused, and both versions are in History.</source>
        <translation>Otro programa cambió «%1» mientras tenías trabajo sin guardar en él. El guardado está en pausa y ambas versiones están en el Historial.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Conservar la mía</translation>
    </message>
    <message>
        <source>Use Theirs</source>
        <translation>Usar la otra</translation>
    </message>
    <message>
        <source>Your Version and Theirs</source>
        <translation>Tu versión y la otra</translation>
    </message>
    <message>
        <source>Struck words are only in your version. Underlined words are only in the file.</source>
        <translation>Las palabras tachadas solo están en tu versión. Las subrayadas solo están en el archivo.</translation>
    </message>
</context>
<context>
    <name>stet::SendGate</name>
    <message>
        <source>The built-in checks run on this computer, and send nothing.</source>
        <translation>Las comprobaciones integradas se ejecutan en este equipo y no envían nada.</translation>
    </message>
    <message>
        <source>Go Ahead</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Show What Will Be Sent</source>
        <translation>Mostrar qué se enviará</translation>
    </message>
</context>
<context>
    <name>stet::SentenceChart</name>
    <message>
        <source>Sentence lengths</source>
        <translation>Longitud de las oraciones</translation>
    </message>
    <message>
        <source>The arrow keys select each sentence in the text.</source>
        <translation>Las flechas del teclado seleccionan cada oración en el texto.</translation>
    </message>
    <message>
        <source>Narration</source>
        <translation>Narración</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>Diálogo</translation>
    </message>
    <message numerus="yes">
        <source>Over %n word(s)</source>
        <translation>
            <numerusform>Más de %n palabra</numerusform>
            <numerusform>Más de %n palabras</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::SideFile</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>stet::SidePanel</name>
    <message>
        <source>Side panel</source>
        <translation>Panel lateral</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>stet::SideTabs</name>
    <message>
        <source>Ask</source>
        <translation>Consulta</translation>
    </message>
    <message>
        <source>As&amp;k the Manuscript</source>
        <translation>Cons&amp;ultar el manuscrito</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>New Con&amp;versation</source>
        <translation>Nueva con&amp;versación</translation>
    </message>
    <message>
        <source>Ctrl+Alt+K</source>
        <translation>Ctrl+Alt+K</translation>
    </message>
    <message>
        <source>Pacing and &amp;Cast</source>
        <translation>&amp;Ritmo y reparto</translation>
    </message>
    <message>
        <source>Ctrl+Alt+C</source>
        <translation>Ctrl+Alt+C</translation>
    </message>
    <message>
        <source>Pacing and cast</source>
        <translation>Ritmo y reparto</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>&amp;Brief</source>
        <translation>&amp;Ficha</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>&amp;Interview Me</source>
        <translation>&amp;Entrevistarme</translation>
    </message>
    <message>
        <source>Ctrl+Alt+I</source>
        <translation>Ctrl+Alt+I</translation>
    </message>
    <message>
        <source>Insert the Brief’s Out&amp;line</source>
        <translation>&amp;Insertar el esquema de la ficha</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+I</source>
        <translation>Ctrl+Alt+Shift+I</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historial</translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation>Ctrl+Shift+H</translation>
    </message>
    <message>
        <source>&amp;Keep a Version…</source>
        <translation>Conservar una &amp;versión…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+K</source>
        <translation>Ctrl+Shift+K</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>St&amp;atistics</source>
        <translation>&amp;Cifras</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>Stor&amp;y</source>
        <translation>Hi&amp;storia</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Y</source>
        <translation>Ctrl+Alt+Y</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>&amp;Repetitions</source>
        <translation>&amp;Repeticiones</translation>
    </message>
    <message>
        <source>Ctrl+Alt+U</source>
        <translation>Ctrl+Alt+U</translation>
    </message>
    <message>
        <source>Repetitions</source>
        <translation>Repeticiones</translation>
    </message>
</context>
<context>
    <name>stet::SourceFile</name>
    <message>
        <source>The file cannot be read again while there are unsaved changes.</source>
        <translation>El archivo no se puede volver a leer mientras haya cambios sin guardar.</translation>
    </message>
    <message>
        <source>Save or undo them first.</source>
        <translation>Guárdalos o deshazlos primero.</translation>
    </message>
    <message>
        <source>Recover Unsaved Text</source>
        <translation>Recuperar texto sin guardar</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
</context>
<context>
    <name>stet::SpellingTools</name>
    <message>
        <source>Check &amp;Spelling as You Type</source>
        <translation>Comprobar la or&amp;tografía al escribir</translation>
    </message>
    <message>
        <source>Shift+F7</source>
        <translation>Shift+F7</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>I&amp;dioma</translation>
    </message>
    <message>
        <source>&amp;Checks and Word Lists…</source>
        <translation>Comprobaciones y &amp;listas de palabras…</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>Choose a Language…</source>
        <translation>Elegir un idioma…</translation>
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
        <translation>La legibilidad requiere al menos cincuenta palabras en inglés.</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>Muy fácil</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Fairly easy</source>
        <translation>Bastante fácil</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fairly hard</source>
        <translation>Bastante difícil</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Muy difícil</translation>
    </message>
    <message>
        <source>Flesch reading ease %1 of 100, US school grade %2. Both go by the length of words and sentences alone.</source>
        <translation>Índice de Flesch: %1 de 100; grado escolar de EE. UU.: %2. Ambos se basan solo en la longitud de palabras y oraciones.</translation>
    </message>
    <message>
        <source>Click a bar to go to its sentence.</source>
        <translation>Haz clic en una barra para ir a su oración.</translation>
    </message>
    <message numerus="yes">
        <source>Each bar is the longest of %n sentence(s). Click one.</source>
        <translation>
            <numerusform>Cada barra es la más larga de %n oración. Haz clic en una.</numerusform>
            <numerusform>Cada barra es la más larga de %n oraciones. Haz clic en una.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s): %1</source>
        <translation>
            <numerusform>%n palabra: %1</numerusform>
            <numerusform>%n palabras: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::StatusLine</name>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
</context>
<context>
    <name>stet::Store</name>
    <message>
        <source>You can still edit and save.</source>
        <translation>Puedes seguir editando y guardando.</translation>
    </message>
</context>
<context>
    <name>stet::StoryPage</name>
    <message>
        <source>Read the Story</source>
        <translation>Leer la historia</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>People and places</source>
        <translation>Personas y lugares</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>Summaries and facts need a model.</source>
        <translation>Los resúmenes y los hechos necesitan un modelo.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Choose a Model…</source>
        <translation>Elegir un modelo…</translation>
    </message>
    <message>
        <source>Read Afresh</source>
        <translation>Leer de nuevo</translation>
    </message>
    <message>
        <source>Read the Rest</source>
        <translation>Leer el resto</translation>
    </message>
</context>
<context>
    <name>stet::SubjectList</name>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Find or add a name</source>
        <translation>Buscar o añadir un nombre</translation>
    </message>
    <message>
        <source>People and places</source>
        <translation>Personas y lugares</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fact(s)</source>
        <translation>
            <numerusform>%Ln hecho</numerusform>
            <numerusform>%Ln hechos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::SubjectView</name>
    <message>
        <source>Facts</source>
        <translation>Hechos</translation>
    </message>
    <message>
        <source>Undo My Corrections</source>
        <translation>Deshacer mis correcciones</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Also called</source>
        <translation>Otros nombres</translation>
    </message>
    <message>
        <source>Other names, with commas between them</source>
        <translation>Otros nombres, separados por comas</translation>
    </message>
    <message>
        <source>Your notes</source>
        <translation>Tus apuntes</translation>
    </message>
    <message>
        <source>The advisors take these as true</source>
        <translation>Los asesores los dan por ciertos</translation>
    </message>
    <message>
        <source>All Names</source>
        <translation>Todos los nombres</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Your correction</source>
        <translation>Tu corrección</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Strike Out</source>
        <translation>Tachar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>stet::SynonymMenu</name>
    <message>
        <source>S&amp;ynonyms…</source>
        <translation>Si&amp;nónimos…</translation>
    </message>
    <message>
        <source>Ctrl+F7</source>
        <translation>Ctrl+F7</translation>
    </message>
    <message>
        <source>S&amp;ynonyms</source>
        <translation>Si&amp;nónimos</translation>
    </message>
    <message>
        <source>Put the caret in a word to see its synonyms.</source>
        <translation>Pon el cursor en una palabra para ver sus sinónimos.</translation>
    </message>
    <message>
        <source>Looking for synonyms…</source>
        <translation>Buscando sinónimos…</translation>
    </message>
    <message>
        <source>No synonyms for “%1”</source>
        <translation>No hay sinónimos de «%1»</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Synonym</source>
        <translation>Sinónimo</translation>
    </message>
</context>
<context>
    <name>stet::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>Once the story has been read, this tells what happens in each chapter, and when.</source>
        <translation>Una vez leída la historia, aquí se cuenta qué pasa en cada capítulo, y cuándo.</translation>
    </message>
    <message>
        <source>Go There</source>
        <translation>Ir allí</translation>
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
        <translation>«%1» aún no se ha explicado. Da su significado en este primer uso, con la sigla entre paréntesis.</translation>
    </message>
    <message>
        <source>Undefined abbreviations</source>
        <translation>Siglas sin definir</translation>
    </message>
    <message>
        <source>Initials that are used before they are spelt out</source>
        <translation>Siglas que se usan antes de explicarlas</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Concordancia</translation>
    </message>
    <message>
        <source>Neighbouring words that cannot go together: “he have”, “more better”</source>
        <translation>Palabras vecinas que no pueden ir juntas: «he have», «more better»</translation>
    </message>
    <message>
        <source>“%1” opens with a vowel sound, so it takes “an”. The sound decides, not the letter.</source>
        <translation>«%1» empieza con sonido de vocal, así que lleva «an». Decide el sonido, no la letra.</translation>
    </message>
    <message>
        <source>“%1” opens with a consonant sound, so it takes “a”. The sound decides, not the letter.</source>
        <translation>«%1» empieza con sonido de consonante, así que lleva «a». Decide el sonido, no la letra.</translation>
    </message>
    <message>
        <source>A or an</source>
        <translation>«A» o «an»</translation>
    </message>
    <message>
        <source>The wrong article for the next sound: “a hour”, “an unit”</source>
        <translation>El artículo equivocado para el sonido siguiente: «a hour», «an unit»</translation>
    </message>
    <message>
        <source>“I” is a capital wherever it stands.</source>
        <translation>«I» va siempre en mayúscula.</translation>
    </message>
    <message>
        <source>A sentence opens with a capital letter.</source>
        <translation>Una oración empieza con mayúscula.</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>Mayúsculas</translation>
    </message>
    <message>
        <source>A sentence, or “I”, without its capital</source>
        <translation>Una oración, o «I», sin su mayúscula</translation>
    </message>
    <message>
        <source>Readers have met “%1” so often that they no longer see it. What would you say if you were the first to notice this?</source>
        <translation>Los lectores han visto «%1» tantas veces que ya no lo ven. ¿Qué dirías si nadie lo hubiera notado antes que tú?</translation>
    </message>
    <message>
        <source>Clichés</source>
        <translation>Clichés</translation>
    </message>
    <message>
        <source>Images and phrases worn smooth by use</source>
        <translation>Imágenes y frases gastadas por el uso</translation>
    </message>
    <message>
        <source>Commas</source>
        <translation>Comas</translation>
    </message>
    <message>
        <source>A comma that the sense needs, as after an opening “However”</source>
        <translation>Una coma que el sentido pide, como tras un «However» inicial</translation>
    </message>
    <message>
        <source>Confused words</source>
        <translation>Palabras confundidas</translation>
    </message>
    <message>
        <source>A word in place of one that sounds like it: “its” and “it’s”, “then” and “than”</source>
        <translation>Una palabra en lugar de otra que suena parecido: «its» e «it’s», «then» y «than»</translation>
    </message>
    <message numerus="yes">
        <source>This text has “%1” in %n other place(s). Either may be right, but a reader notices the change.</source>
        <translation>
            <numerusform>Este texto tiene «%1» en %n lugar más. Ambas formas pueden valer, pero el lector nota el cambio.</numerusform>
            <numerusform>Este texto tiene «%1» en %n lugares más. Ambas formas pueden valer, pero el lector nota el cambio.</numerusform>
        </translation>
    </message>
    <message>
        <source>Consistency</source>
        <translation>Uniformidad</translation>
    </message>
    <message>
        <source>One word spelt or hyphenated in two ways: “e-mail” and “email”</source>
        <translation>Una palabra escrita de dos maneras: «e-mail» y «email»</translation>
    </message>
    <message>
        <source>“%1” is written twice. The eye skips the second, so this slip is easy to miss.</source>
        <translation>«%1» está escrito dos veces. La vista se salta la segunda, por eso es fácil no notarlo.</translation>
    </message>
    <message>
        <source>Doubled words</source>
        <translation>Palabras duplicadas</translation>
    </message>
    <message>
        <source>A word typed twice: “the the”</source>
        <translation>Una palabra escrita dos veces: «the the»</translation>
    </message>
    <message numerus="yes">
        <source>“%1” came %n word(s) ago. The ear catches the repeat and listens for a reason.</source>
        <translation>
            <numerusform>«%1» apareció hace %n palabra. El oído capta la repetición y le busca un motivo.</numerusform>
            <numerusform>«%1» apareció hace %n palabras. El oído capta la repetición y le busca un motivo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Echoes</source>
        <translation>Ecos</translation>
    </message>
    <message>
        <source>A striking word used again within a few words</source>
        <translation>Una palabra llamativa que se repite a poca distancia</translation>
    </message>
    <message>
        <source>“%1” has us watch someone noticing. Give the thing itself, and the reader notices it with them.</source>
        <translation>«%1» nos hace mirar a alguien que percibe. Muestra la cosa misma y el lector la percibirá a la vez.</translation>
    </message>
    <message>
        <source>Filter words</source>
        <translation>Palabras filtro</translation>
    </message>
    <message>
        <source>A character’s senses set between reader and scene: “she could hear”</source>
        <translation>Los sentidos de un personaje entre el lector y la escena: «she could hear»</translation>
    </message>
    <message>
        <source>“%1” hedges twice. One hedge is caution; a second sounds as if you did not believe it.</source>
        <translation>«%1» atenúa dos veces. Una es cautela; la segunda suena a que no te lo crees.</translation>
    </message>
    <message>
        <source>Hedges</source>
        <translation>Atenuadores</translation>
    </message>
    <message>
        <source>Doubt piled on doubt: “might possibly”, “seems to suggest”</source>
        <translation>Duda sobre duda: «might possibly», «seems to suggest»</translation>
    </message>
    <message>
        <source>Hyphens</source>
        <translation>Guiones</translation>
    </message>
    <message>
        <source>Words that act as one before a noun: “a ten-year-old boat”</source>
        <translation>Palabras que actúan como una ante un sustantivo: «a ten-year-old boat»</translation>
    </message>
    <message>
        <source>Intensifiers</source>
        <translation>Intensificadores</translation>
    </message>
    <message>
        <source>Emphasis that weakens: “really very”, “totally unique”</source>
        <translation>Énfasis que debilita: «really very», «totally unique»</translation>
    </message>
    <message numerus="yes">
        <source>This sentence runs to %n word(s), and the reader must carry its start to its end. Is there a place for a full stop?</source>
        <translation>
            <numerusform>Esta oración llega a %n palabra, y el lector debe retener su principio hasta el final. ¿Cabe un punto en algún sitio?</numerusform>
            <numerusform>Esta oración llega a %n palabras, y el lector debe retener su principio hasta el final. ¿Cabe un punto en algún sitio?</numerusform>
        </translation>
    </message>
    <message>
        <source>Long sentences</source>
        <translation>Oraciones largas</translation>
    </message>
    <message>
        <source>More words than a reader can hold without a rest</source>
        <translation>Más palabras de las que un lector retiene sin una pausa</translation>
    </message>
    <message>
        <source>“%1” names the feeling and leaves the reader outside it. What would we see them do?</source>
        <translation>«%1» nombra el sentimiento y deja fuera al lector. ¿Qué veríamos hacer al personaje?</translation>
    </message>
    <message>
        <source>Named feelings</source>
        <translation>Sentimientos nombrados</translation>
    </message>
    <message>
        <source>An emotion stated where it could be shown: “felt very sad”</source>
        <translation>Una emoción dicha cuando podría mostrarse: «felt very sad»</translation>
    </message>
    <message numerus="yes">
        <source>“%1” opens %n sentence(s) in a row. Unless you want the drumbeat, turn one around or join two.</source>
        <translation>
            <numerusform>«%1» abre %n oración seguida. Si no buscas ese redoble, dale la vuelta a una o une dos.</numerusform>
            <numerusform>«%1» abre %n oraciones seguidas. Si no buscas ese redoble, dale la vuelta a una o une dos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sentence openings</source>
        <translation>Comienzos de oración</translation>
    </message>
    <message>
        <source>A run of sentences that open with the same word</source>
        <translation>Varias oraciones seguidas que empiezan con la misma palabra</translation>
    </message>
    <message>
        <source>Two marks stand where one is needed.</source>
        <translation>Hay dos signos donde basta uno.</translation>
    </message>
    <message>
        <source>The sentence runs on into its dialogue tag, so the speech ends with a comma.</source>
        <translation>La oración sigue en el inciso del narrador, así que el parlamento termina con coma.</translation>
    </message>
    <message>
        <source>The paragraph’s last sentence has no full stop.</source>
        <translation>A la última oración del párrafo le falta el punto.</translation>
    </message>
    <message>
        <source>Punctuation</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>A mark typed twice, or a full stop that is misplaced or missing</source>
        <translation>Un signo repetido, o un punto que falta o está mal puesto</translation>
    </message>
    <message>
        <source>“%1” says one thing twice, and is stronger said once.</source>
        <translation>«%1» dice lo mismo dos veces, y tiene más fuerza dicho una.</translation>
    </message>
    <message>
        <source>Redundancy</source>
        <translation>Redundancia</translation>
    </message>
    <message>
        <source>A thing said twice: “end result”, “nodded his head”</source>
        <translation>Algo dicho dos veces: «end result», «nodded his head»</translation>
    </message>
    <message>
        <source>There are two spaces here, where one is enough.</source>
        <translation>Aquí hay dos espacios, y basta con uno.</translation>
    </message>
    <message>
        <source>A bracket sits tight against the words inside it.</source>
        <translation>El paréntesis va pegado a las palabras que encierra.</translation>
    </message>
    <message>
        <source>“%1” follows its word directly, with no space before it.</source>
        <translation>«%1» va justo después de su palabra, sin espacio delante.</translation>
    </message>
    <message>
        <source>A space is missing, so two words run together.</source>
        <translation>Falta un espacio, y dos palabras quedan pegadas.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espaciado</translation>
    </message>
    <message>
        <source>A space too many or too few around words and punctuation</source>
        <translation>Un espacio de más o de menos junto a palabras y signos</translation>
    </message>
    <message>
        <source>Elsewhere this name is spelt “%1”.</source>
        <translation>En otros lugares este nombre se escribe «%1».</translation>
    </message>
    <message>
        <source>“%1” is the American spelling, and this text is in British English.</source>
        <translation>«%1» es la grafía estadounidense, y este texto está en inglés británico.</translation>
    </message>
    <message>
        <source>“%1” is the British spelling, and this text is in American English.</source>
        <translation>«%1» es la grafía británica, y este texto está en inglés estadounidense.</translation>
    </message>
    <message>
        <source>“%1” is a name, or is made from one, so it takes a capital.</source>
        <translation>«%1» es un nombre propio o deriva de uno, así que lleva mayúscula.</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary or in your word lists.</source>
        <translation>«%1» no está en el diccionario ni en tus listas de palabras.</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>Ortografía</translation>
    </message>
    <message>
        <source>Words that no dictionary has, and slips in the manuscript’s own names</source>
        <translation>Palabras que ningún diccionario recoge y erratas en los nombres del manuscrito</translation>
    </message>
    <message>
        <source>This bracket has no partner in its paragraph, so the reader cannot tell what it holds.</source>
        <translation>Este paréntesis no tiene pareja en su párrafo, y el lector no sabe qué encierra.</translation>
    </message>
    <message>
        <source>This quotation mark has no partner, so the reader cannot tell which words are quoted.</source>
        <translation>Estas comillas no tienen pareja, y el lector no sabe qué palabras se citan.</translation>
    </message>
    <message>
        <source>Unpaired marks</source>
        <translation>Signos sin pareja</translation>
    </message>
    <message>
        <source>A quotation mark or a bracket without its partner</source>
        <translation>Unas comillas o un paréntesis sin su pareja</translation>
    </message>
    <message>
        <source>Unsupported claims</source>
        <translation>Afirmaciones sin respaldo</translation>
    </message>
    <message>
        <source>Appeals to everyone or to no one: “everyone knows”, “studies show”</source>
        <translation>Apelaciones a todos o a nadie: «everyone knows», «studies show»</translation>
    </message>
    <message>
        <source>“%1” is the long way round. Fewer words bring the reader to the point sooner.</source>
        <translation>«%1» es un rodeo. Con menos palabras, el lector llega antes al grano.</translation>
    </message>
    <message>
        <source>Wordiness</source>
        <translation>Verbosidad</translation>
    </message>
    <message>
        <source>Several words where one would do: “due to the fact that”</source>
        <translation>Varias palabras donde bastaría una: «due to the fact that»</translation>
    </message>
    <message>
        <source>The dictionary %1 cannot be read: %2.</source>
        <translation>No se puede leer el diccionario %1: %2.</translation>
    </message>
    <message>
        <source>The dictionary %1 is damaged: its first line should count its words.</source>
        <translation>El diccionario %1 está dañado: su primera línea debería indicar cuántas palabras tiene.</translation>
    </message>
    <message>
        <source>Install it again.</source>
        <translation>Vuelve a instalarlo.</translation>
    </message>
    <message>
        <source>The dictionary %1 is in an unknown encoding, %2.</source>
        <translation>El diccionario %1 tiene una codificación desconocida: %2.</translation>
    </message>
    <message>
        <source>Spelling is not checked, because no dictionary for %1 is installed.</source>
        <translation>No se comprueba la ortografía porque no hay ningún diccionario instalado para %1.</translation>
    </message>
    <message>
        <source>Install its Hunspell dictionary, or choose another language.</source>
        <translation>Instala su diccionario de Hunspell o elige otro idioma.</translation>
    </message>
    <message>
        <source>Spelling is not checked, because the language could not be told.</source>
        <translation>No se comprueba la ortografía porque no se pudo detectar el idioma.</translation>
    </message>
    <message>
        <source>Choose the document’s language.</source>
        <translation>Elige el idioma del documento.</translation>
    </message>
    <message>
        <source>List the runs, or report every call of one.</source>
        <translation>Enumera las ejecuciones o detalla cada llamada de una.</translation>
    </message>
    <message>
        <source>List the advisors.</source>
        <translation>Enumera los asesores.</translation>
    </message>
    <message>
        <source>Line %1 is not a JSON object with a “quote”.</source>
        <translation>La línea %1 no es un objeto JSON con «quote».</translation>
    </message>
    <message>
        <source>Place quotes, given one JSON object a line on standard input.</source>
        <translation>Ubica citas, dadas como un objeto JSON por línea en la entrada estándar.</translation>
    </message>
    <message>
        <source>The language for the built-in checks, such as en-GB.</source>
        <translation>El idioma de las comprobaciones integradas, como en-GB.</translation>
    </message>
    <message>
        <source>Built-in rules to leave out, with commas between them.</source>
        <translation>Reglas integradas que se omiten, separadas por comas.</translation>
    </message>
    <message>
        <source>A list of words that spelling accepts.</source>
        <translation>Una lista de palabras que la ortografía acepta.</translation>
    </message>
    <message>
        <source>“%1” is not the tag of a language.</source>
        <translation>«%1» no es un código de idioma.</translation>
    </message>
    <message>
        <source>Give one such as en-GB, en-US or de.</source>
        <translation>Indica uno como en-GB, en-US o de.</translation>
    </message>
    <message>
        <source>There is no rule “%1”.</source>
        <translation>No existe la regla «%1».</translation>
    </message>
    <message>
        <source>The rules are: %1.</source>
        <translation>Las reglas son: %1.</translation>
    </message>
    <message>
        <source>builtin, ollama, anthropic, openai or compatible.</source>
        <translation>builtin, ollama, anthropic, openai o compatible.</translation>
    </message>
    <message>
        <source>The provider’s name for the model.</source>
        <translation>El nombre que el proveedor da al modelo.</translation>
    </message>
    <message>
        <source>The server’s root; for openai and compatible it ends in /v1.</source>
        <translation>La raíz del servidor; con openai y compatible termina en /v1.</translation>
    </message>
    <message>
        <source>Send nothing beyond this computer.</source>
        <translation>No envía nada fuera de este equipo.</translation>
    </message>
    <message>
        <source>text, json or md.</source>
        <translation>text, json o md.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Run the built-in checks once the window is open.</source>
        <translation>Ejecuta las comprobaciones integradas al abrirse la ventana.</translation>
    </message>
    <message>
        <source>See stet --help.</source>
        <translation>Consulta stet --help.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opciones:</translation>
    </message>
    <message>
        <source>Usage: stet [FILE…]       Open the window
       stet COMMAND …     Work without one

Commands:</source>
        <translation>Uso: stet [ARCHIVO…]      Abre la ventana
     stet COMANDO …       Trabaja sin ella

Comandos:</translation>
    </message>
    <message>
        <source>stet COMMAND --help shows a command’s own options.</source>
        <translation>stet COMANDO --help muestra las opciones de un comando.</translation>
    </message>
    <message>
        <source>There is no provider called “%1”: it is builtin, ollama, anthropic, openai or compatible.</source>
        <translation>No existe el proveedor «%1»: debe ser builtin, ollama, anthropic, openai o compatible.</translation>
    </message>
    <message>
        <source>Usage: stet %1 [OPTIONS].</source>
        <translation>Uso: stet %1 [OPCIONES].</translation>
    </message>
    <message>
        <source>There is no format called “%1”: it is text, json or md.</source>
        <translation>No existe el formato «%1»: debe ser text, json o md.</translation>
    </message>
    <message>
        <source>The result could not be written to standard output.</source>
        <translation>No se pudo escribir el resultado en la salida estándar.</translation>
    </message>
    <message>
        <source>Usage: stet %1 [OPTIONS]</source>
        <translation>Uso: stet %1 [OPCIONES]</translation>
    </message>
    <message>
        <source>runs in the cloud</source>
        <translation>se ejecuta en la nube</translation>
    </message>
    <message>
        <source>The built-in checks use no model. Give --provider to list another’s.</source>
        <translation>Las comprobaciones integradas no usan modelo. Indica --provider para ver los de otro proveedor.</translation>
    </message>
    <message>
        <source>%1 lists no chat models.</source>
        <translation>%1 no ofrece modelos de chat.</translation>
    </message>
    <message>
        <source>List a provider’s chat models.</source>
        <translation>Enumera los modelos de chat de un proveedor.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln palabra</numerusform>
            <numerusform>%Ln palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>En total: %1</translation>
    </message>
    <message>
        <source>Cast:</source>
        <translation>Reparto:</translation>
    </message>
    <message numerus="yes">
        <source>%n scene(s)</source>
        <translation>
            <numerusform>%n escena</numerusform>
            <numerusform>%n escenas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chapter(s)</source>
        <translation>
            <numerusform>%n capítulo</numerusform>
            <numerusform>%n capítulos</numerusform>
        </translation>
    </message>
    <message>
        <source>List the scenes or chapters, and the cast.</source>
        <translation>Enumera las escenas o capítulos y el reparto.</translation>
    </message>
    <message>
        <source>“%1” is not a range in this text.</source>
        <translation>«%1» no es un intervalo de este texto.</translation>
    </message>
    <message>
        <source>Give START:END, with START before END and END at most %1.</source>
        <translation>Indica START:END, con START antes de END y END como máximo %1.</translation>
    </message>
    <message>
        <source>Give --advisors or --panel, not both.</source>
        <translation>Indica --advisors o --panel, no ambos.</translation>
    </message>
    <message>
        <source>“%1” is empty, so there is nothing to review.</source>
        <translation>«%1» está vacío, así que no hay nada que revisar.</translation>
    </message>
    <message>
        <source>The built-in checks run on this computer, and send nothing.</source>
        <translation>Las comprobaciones integradas se ejecutan en este equipo y no envían nada.</translation>
    </message>
    <message>
        <source>===== Request %1: %L2 characters, about %L3 tokens =====</source>
        <translation>===== Solicitud %1: %L2 caracteres, unos %L3 tokens =====</translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) with %L1 words, about %L2 tokens in all, would go to %3 at %4. Nothing was sent.</source>
        <translation>
            <numerusform>Se enviaría %n solicitud con %L1 palabras, unos %L2 tokens en total, a %3 en %4. No se envió nada.</numerusform>
            <numerusform>Se enviarían %n solicitudes con %L1 palabras, unos %L2 tokens en total, a %3 en %4. No se envió nada.</numerusform>
        </translation>
    </message>
    <message>
        <source>Estimated cost: $%L1.</source>
        <translation>Costo estimado: %L1 US$.</translation>
    </message>
    <message numerus="yes">
        <source>Trying again in %n second(s).</source>
        <translation>
            <numerusform>Se reintentará en %n segundo.</numerusform>
            <numerusform>Se reintentará en %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Up to six ids, with commas between them.</source>
        <translation>Hasta seis ids, separados por comas.</translation>
    </message>
    <message>
        <source>A named panel, such as Fiction, instead of --advisors.</source>
        <translation>Un panel con nombre, como Fiction, en lugar de --advisors.</translation>
    </message>
    <message>
        <source>Review only this stretch, in code points.</source>
        <translation>Revisa solo este tramo, en puntos de código.</translation>
    </message>
    <message>
        <source>Do not have the advisors answer each other.</source>
        <translation>Los asesores no se responden entre sí.</translation>
    </message>
    <message>
        <source>Write no editorial letter after several sections.</source>
        <translation>No escribe carta editorial tras varias secciones.</translation>
    </message>
    <message>
        <source>Ignore stored results.</source>
        <translation>Ignora los resultados guardados.</translation>
    </message>
    <message>
        <source>Print what would be sent, and send no text.</source>
        <translation>Muestra lo que se enviaría, sin enviar texto.</translation>
    </message>
    <message>
        <source>%1 at %2.</source>
        <translation>%1 en %2.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>Not located</source>
        <translation>Sin ubicar</translation>
    </message>
    <message>
        <source>built-in</source>
        <translation>integrada</translation>
    </message>
    <message>
        <source>major</source>
        <translation>importante</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Cut “%1”</source>
        <translation>Suprimir «%1»</translation>
    </message>
    <message>
        <source>“%1” → “%2”</source>
        <translation>«%1» → «%2»</translation>
    </message>
    <message>
        <source>Suggested: “%1”</source>
        <translation>Sugerencia: «%1»</translation>
    </message>
    <message>
        <source>%1 to %2, %3: %4</source>
        <translation>%1 a %2, %3: %4</translation>
    </message>
    <message>
        <source>Discussion</source>
        <translation>Debate</translation>
    </message>
    <message>
        <source>Nothing to add: %1.</source>
        <translation>Nada que añadir: %1.</translation>
    </message>
    <message>
        <source>It is a ZIP archive, as Word and OpenDocument files are, not text.</source>
        <translation>Es un archivo ZIP, como los de Word y OpenDocument, no texto.</translation>
    </message>
    <message>
        <source>It is an old or encrypted Word file, not text.</source>
        <translation>Es un archivo de Word antiguo o cifrado, no texto.</translation>
    </message>
    <message>
        <source>It is a PDF, not text.</source>
        <translation>Es un PDF, no texto.</translation>
    </message>
    <message>
        <source>Save it as plain text or Markdown first.</source>
        <translation>Guárdalo primero como texto sin formato o Markdown.</translation>
    </message>
    <message>
        <source>It is a binary file, not text.</source>
        <translation>Es un archivo binario, no texto.</translation>
    </message>
    <message>
        <source>Cannot open “%1”. %2</source>
        <translation>No se puede abrir «%1». %2</translation>
    </message>
    <message>
        <source>“%1” could not be saved. %2</source>
        <translation>No se pudo guardar «%1». %2</translation>
    </message>
    <message>
        <source>Your text is still here, and you can save it elsewhere.</source>
        <translation>Tu texto sigue aquí y puedes guardarlo en otro lugar.</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>El archivo no existe.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>No es un archivo normal.</translation>
    </message>
    <message>
        <source>It is too large: the limit for a document is %1 MB.</source>
        <translation>Es demasiado grande: el límite para un documento es de %1 MB.</translation>
    </message>
    <message>
        <source>Split it into smaller files.</source>
        <translation>Divídelo en archivos más pequeños.</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>El archivo es de solo lectura.</translation>
    </message>
    <message>
        <source>It has outgrown the limit of %1 MB, and could not be opened again.</source>
        <translation>Ha superado el límite de %1 MB y no se podría volver a abrir.</translation>
    </message>
    <message>
        <source>The file’s encoding, %1, has no “%2”.</source>
        <translation>La codificación del archivo, %1, no tiene «%2».</translation>
    </message>
    <message>
        <source>UTF-8 can hold every character.</source>
        <translation>UTF-8 admite todos los caracteres.</translation>
    </message>
    <message>
        <source>It cannot be read as %1 without loss.</source>
        <translation>No se puede leer como %1 sin pérdidas.</translation>
    </message>
    <message>
        <source>There is no API key for %1.</source>
        <translation>No hay clave de API para %1.</translation>
    </message>
    <message>
        <source>Add one under “Choose a model”, or set %1.</source>
        <translation>Añade una en «Elegir un modelo» o define %1.</translation>
    </message>
    <message>
        <source>The API key holds a space or a character that no key has.</source>
        <translation>La clave de API contiene un espacio o un carácter que ninguna clave tiene.</translation>
    </message>
    <message>
        <source>Copy it again, with nothing around it.</source>
        <translation>Cópiala de nuevo, sin nada alrededor.</translation>
    </message>
    <message>
        <source>Stet will not send a key for %1 to %2.</source>
        <translation>Stet no enviará una clave de %1 a %2.</translation>
    </message>
    <message>
        <source>Check the provider and its address.</source>
        <translation>Comprueba el proveedor y su dirección.</translation>
    </message>
    <message>
        <source>Stet will not send a key to %1 over plain HTTP, where others could read it.</source>
        <translation>Stet no enviará una clave a %1 por HTTP sin cifrar, donde otros podrían leerla.</translation>
    </message>
    <message>
        <source>Use an https address, or allow it under “Choose a model”.</source>
        <translation>Usa una dirección https o permítelo en «Elegir un modelo».</translation>
    </message>
    <message>
        <source>Choose a model on this computer, or turn offline mode off.</source>
        <translation>Elige un modelo de este equipo o desactiva el modo sin conexión.</translation>
    </message>
    <message>
        <source>Stet is in offline mode, and %1 is not this computer.</source>
        <translation>Stet está en modo sin conexión, y %1 no es este equipo.</translation>
    </message>
    <message>
        <source>Stet is in offline mode, and “%1” is a cloud model.</source>
        <translation>Stet está en modo sin conexión, y «%1» es un modelo en la nube.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>No se puede usar %1: %2.</translation>
    </message>
    <message>
        <source>Correct the file or remove it.</source>
        <translation>Corrige el archivo o elimínalo.</translation>
    </message>
    <message>
        <source>The model did not give one vector for each text.</source>
        <translation>El modelo no dio un vector por cada texto.</translation>
    </message>
    <message>
        <source>The server</source>
        <translation>El servidor</translation>
    </message>
    <message>
        <source>%1 cannot be reached at %2.</source>
        <translation>%1 no responde en %2.</translation>
    </message>
    <message>
        <source>%1 did not accept the API key.</source>
        <translation>%1 no aceptó la clave de API.</translation>
    </message>
    <message>
        <source>The account has no credit left, or has reached its spending limit.</source>
        <translation>La cuenta no tiene saldo o ha alcanzado su límite de gasto.</translation>
    </message>
    <message>
        <source>%1 has no model named “%2”.</source>
        <translation>%1 no tiene ningún modelo llamado «%2».</translation>
    </message>
    <message>
        <source>%1 is busy or has a fault.</source>
        <translation>%1 está ocupado o tiene un problema.</translation>
    </message>
    <message>
        <source>The text is too long for the context of “%1”.</source>
        <translation>El texto es demasiado largo para el contexto de «%1».</translation>
    </message>
    <message>
        <source>The reply was cut off at the model’s output limit.</source>
        <translation>La respuesta se cortó en el límite de salida del modelo.</translation>
    </message>
    <message>
        <source>The model refused to answer.</source>
        <translation>El modelo se negó a responder.</translation>
    </message>
    <message>
        <source>The model’s reply broke its schema.</source>
        <translation>La respuesta del modelo no cumple su esquema.</translation>
    </message>
    <message>
        <source>%1 could not serve the request.</source>
        <translation>%1 no pudo atender la solicitud.</translation>
    </message>
    <message>
        <source>Start Ollama (“ollama serve”), or install it from ollama.com.</source>
        <translation>Inicia Ollama («ollama serve») o instálalo desde ollama.com.</translation>
    </message>
    <message>
        <source>Start the server, or check its address.</source>
        <translation>Inicia el servidor o comprueba su dirección.</translation>
    </message>
    <message>
        <source>Check your connection and the server’s address.</source>
        <translation>Comprueba tu conexión y la dirección del servidor.</translation>
    </message>
    <message>
        <source>Sign in with “ollama signin”, or choose a model on this computer.</source>
        <translation>Inicia sesión con «ollama signin» o elige un modelo de este equipo.</translation>
    </message>
    <message>
        <source>Check the key under “Choose a model”, or in %1.</source>
        <translation>Comprueba la clave en «Elegir un modelo» o en %1.</translation>
    </message>
    <message>
        <source>Add credit or raise the limit on the provider’s billing page.</source>
        <translation>Añade saldo o sube el límite en la página de facturación del proveedor.</translation>
    </message>
    <message>
        <source>Download it with “ollama pull %1”, or choose another.</source>
        <translation>Descárgalo con «ollama pull %1» o elige otro.</translation>
    </message>
    <message>
        <source>Choose one from the provider’s list, which “stet models” prints.</source>
        <translation>Elige uno de la lista del proveedor, que se muestra con «stet models».</translation>
    </message>
    <message>
        <source>Choose fewer advisors, or a model with a larger context.</source>
        <translation>Elige menos asesores o un modelo con más contexto.</translation>
    </message>
    <message>
        <source>%1 answered with a redirect, which Stet never follows.</source>
        <translation>%1 respondió con una redirección, y Stet nunca las sigue.</translation>
    </message>
    <message>
        <source>If you trust the place that it leads to, give that address instead.</source>
        <translation>Si confías en el destino, indica esa dirección en su lugar.</translation>
    </message>
    <message>
        <source>%1 did not answer as a model server does (HTTP %2).</source>
        <translation>%1 no respondió como un servidor de modelos (HTTP %2).</translation>
    </message>
    <message>
        <source>Check the address, which should end in /v1.</source>
        <translation>Comprueba la dirección, que debe terminar en /v1.</translation>
    </message>
    <message>
        <source>Check the address, which should be the server’s root.</source>
        <translation>Comprueba la dirección, que debe ser la raíz del servidor.</translation>
    </message>
    <message>
        <source>The server sent nothing for %1 seconds.</source>
        <translation>El servidor no envió nada durante %1 segundos.</translation>
    </message>
    <message>
        <source>The server’s answer is larger than %1 MB.</source>
        <translation>La respuesta del servidor supera los %1 MB.</translation>
    </message>
    <message>
        <source>The connection was lost before the reply was complete.</source>
        <translation>La conexión se perdió antes de completarse la respuesta.</translation>
    </message>
    <message>
        <source>it is not valid UTF-8</source>
        <translation>no es UTF-8 válido</translation>
    </message>
    <message>
        <source>it is not JSON (%1 at byte %2)</source>
        <translation>no es JSON (%1 en el byte %2)</translation>
    </message>
    <message>
        <source>it is not a JSON object</source>
        <translation>no es un objeto JSON</translation>
    </message>
    <message>
        <source>it goes on after its JSON has ended</source>
        <translation>continúa tras el final de su JSON</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>no tiene contenido</translation>
    </message>
    <message>
        <source>it stops in the middle of its JSON</source>
        <translation>se corta a mitad de su JSON</translation>
    </message>
    <message>
        <source>it is nested more than %1 levels deep</source>
        <translation>tiene más de %1 niveles de anidamiento</translation>
    </message>
    <message>
        <source>its brackets do not match</source>
        <translation>sus llaves o corchetes no se corresponden</translation>
    </message>
    <message>
        <source>Built-in checks</source>
        <translation>Comprobaciones integradas</translation>
    </message>
    <message>
        <source>Compatible server</source>
        <translation>Servidor compatible</translation>
    </message>
    <message>
        <source>Give an address such as %1.</source>
        <translation>Indica una dirección como %1.</translation>
    </message>
    <message>
        <source>A compatible server has no address of its own.</source>
        <translation>Un servidor compatible no tiene dirección predeterminada.</translation>
    </message>
    <message>
        <source>A server’s address cannot hold a password or a query.</source>
        <translation>La dirección de un servidor no puede incluir contraseña ni parámetros de consulta.</translation>
    </message>
    <message>
        <source>“%1” is not an HTTP address.</source>
        <translation>«%1» no es una dirección HTTP.</translation>
    </message>
    <message>
        <source>Models cannot be downloaded in offline mode.</source>
        <translation>No se pueden descargar modelos en el modo sin conexión.</translation>
    </message>
    <message>
        <source>Turn it off for as long as the download takes.</source>
        <translation>Desactívalo mientras dure la descarga.</translation>
    </message>
    <message>
        <source>it stopped before the end</source>
        <translation>se detuvo antes de terminar</translation>
    </message>
    <message>
        <source>“%1” could not be downloaded (%2).</source>
        <translation>No se pudo descargar «%1» (%2).</translation>
    </message>
    <message>
        <source>Check its name, your connection and the free space on the disk.</source>
        <translation>Comprueba el nombre, tu conexión y el espacio libre en el disco.</translation>
    </message>
    <message>
        <source>The reply had not ended after %1 minutes.</source>
        <translation>La respuesta no había terminado después de %1 minutos.</translation>
    </message>
    <message>
        <source>The model’s reply cannot be used: %1.</source>
        <translation>No se puede usar la respuesta del modelo: %1.</translation>
    </message>
    <message>
        <source>it is larger than %1 MB</source>
        <translation>supera los %1 MB</translation>
    </message>
    <message>
        <source>the model began to repeat itself, and the server stopped it</source>
        <translation>el modelo empezó a repetirse y el servidor lo detuvo</translation>
    </message>
    <message>
        <source>The reply broke off before it was complete.</source>
        <translation>La respuesta se interrumpió antes de completarse.</translation>
    </message>
    <message>
        <source>It has no “name:” between the two “---” lines at its top.</source>
        <translation>No tiene «name:» entre las dos líneas «---» del principio.</translation>
    </message>
    <message>
        <source>It has no instructions after the second “---” line.</source>
        <translation>No tiene instrucciones tras la segunda línea «---».</translation>
    </message>
    <message>
        <source>Its colour, “%1”, is not of the form #rrggbb.</source>
        <translation>Su color, «%1», no tiene la forma #rrggbb.</translation>
    </message>
    <message>
        <source>Its underline, “%1”, is not one that Stet draws.</source>
        <translation>Su subrayado, «%1», no es de los que Stet dibuja.</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>Elige entre: %1.</translation>
    </message>
    <message>
        <source>There is no advisor called “%1”.</source>
        <translation>No hay ningún asesor llamado «%1».</translation>
    </message>
    <message>
        <source>A review needs at least one advisor.</source>
        <translation>Una revisión necesita al menos un asesor.</translation>
    </message>
    <message>
        <source>A panel has at most %1 advisors, and this one would have %2.</source>
        <translation>Un panel tiene como máximo %1 asesores, y este tendría %2.</translation>
    </message>
    <message>
        <source>Leave one out, or review twice.</source>
        <translation>Quita uno o revisa dos veces.</translation>
    </message>
    <message>
        <source>What works</source>
        <translation>Lo que funciona</translation>
    </message>
    <message>
        <source>What matters most</source>
        <translation>Lo que más importa</translation>
    </message>
    <message>
        <source>Where the advisors disagree</source>
        <translation>En qué discrepan los asesores</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>Escena %1</translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <translation>Capítulo %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln scene(s)</source>
        <translation>
            <numerusform>%Ln escena</numerusform>
            <numerusform>%Ln escenas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln chapter(s)</source>
        <translation>
            <numerusform>%Ln capítulo</numerusform>
            <numerusform>%Ln capítulos</numerusform>
        </translation>
    </message>
    <message>
        <source>The model’s summary was empty.</source>
        <translation>El resumen del modelo estaba vacío.</translation>
    </message>
    <message>
        <source>%1 Stet kept the most telling sentences instead.</source>
        <translation>%1 En su lugar, Stet conservó las oraciones más significativas.</translation>
    </message>
    <message>
        <source>The model’s context of %1 tokens leaves no room for the text.</source>
        <translation>El contexto del modelo, de %1 tokens, no deja sitio para el texto.</translation>
    </message>
    <message>
        <source>There is no text to review.</source>
        <translation>No hay texto que revisar.</translation>
    </message>
    <message>
        <source>The model made no point that could be tied to a passage.</source>
        <translation>El modelo no señaló nada que pudiera vincularse a un pasaje.</translation>
    </message>
    <message>
        <source>A fresh review asks again.</source>
        <translation>Una revisión desde cero vuelve a preguntar.</translation>
    </message>
    <message>
        <source>The model answered for none of the advisors.</source>
        <translation>El modelo no respondió por ninguno de los asesores.</translation>
    </message>
    <message>
        <source>it has more than %1 notes</source>
        <translation>tiene más de %1 notas</translation>
    </message>
    <message>
        <source>The model failed twice in a row, so Stet fell back to the built-in checks for the rest.</source>
        <translation>El modelo falló dos veces seguidas, así que Stet recurrió a las comprobaciones integradas para el resto.</translation>
    </message>
    <message>
        <source>The notes stand, but there is no editorial letter. %1</source>
        <translation>Las notas se mantienen, pero no hay carta editorial. %1</translation>
    </message>
    <message>
        <source>The model also spoke for an advisor who was not asked. That was left out.</source>
        <translation>El modelo habló también por un asesor al que no se consultó. Eso se omitió.</translation>
    </message>
    <message>
        <source>The reply left out %1, so Stet asked again.</source>
        <translation>La respuesta omitió a %1, así que Stet volvió a preguntar.</translation>
    </message>
    <message>
        <source>The model gave no answer for this advisor.</source>
        <translation>El modelo no dio respuesta por este asesor.</translation>
    </message>
    <message>
        <source>%1 Stet asked again for %2.</source>
        <translation>%1 Stet volvió a preguntar por %2.</translation>
    </message>
    <message>
        <source>%1 did not finish. %2</source>
        <translation>Sin terminar: %1. %2</translation>
    </message>
    <message>
        <source>%1 Stet fell back to one request for each advisor.</source>
        <translation>%1 Stet recurrió a una solicitud por asesor.</translation>
    </message>
    <message>
        <source>%1 Stet fell back to the built-in checks for %2.</source>
        <translation>%1 Stet recurrió a las comprobaciones integradas para %2.</translation>
    </message>
    <message>
        <source>The notes stand, but their discussion failed. %1</source>
        <translation>Las notas se mantienen, pero su debate falló. %1</translation>
    </message>
    <message>
        <source>Replies left out because they were not between the advisors of a thread: %1.</source>
        <translation>Respuestas omitidas por no ser entre los asesores de un debate: %1.</translation>
    </message>
    <message>
        <source>Section %1: %2</source>
        <translation>Sección %1: %2</translation>
    </message>
    <message>
        <source>My note raises a further point about the same words.</source>
        <translation>Mi nota plantea otra cuestión sobre las mismas palabras.</translation>
    </message>
    <message>
        <source>I offer an edit to some of the words that you question.</source>
        <translation>Propongo un cambio en algunas de las palabras que cuestionas.</translation>
    </message>
    <message>
        <source>My edit comes to the same words as yours.</source>
        <translation>Mi cambio llega a las mismas palabras que el tuyo.</translation>
    </message>
    <message>
        <source>I would change these words another way. Only one edit can stand.</source>
        <translation>Yo cambiaría estas palabras de otro modo. Solo puede quedar un cambio.</translation>
    </message>
    <message>
        <source>My edit changes other words than yours, so both can be made.</source>
        <translation>Mi cambio afecta a otras palabras que el tuyo, así que caben ambos.</translation>
    </message>
    <message>
        <source>Stet’s database of notes and history failed: %1.</source>
        <translation>Falló la base de datos de notas e historial de Stet: %1.</translation>
    </message>
    <message>
        <source>You can edit and save, but new notes, history and crash recovery last only until you quit.</source>
        <translation>Puedes editar y guardar, pero las notas nuevas, el historial y la recuperación tras fallos solo duran hasta que salgas.</translation>
    </message>
    <message>
        <source>Stet cannot write its database, %1.</source>
        <translation>Stet no puede escribir en su base de datos, %1.</translation>
    </message>
    <message>
        <source>The database %1 was written by a newer Stet, and is left untouched.</source>
        <translation>La base de datos %1 es de un Stet más reciente y se deja intacta.</translation>
    </message>
    <message>
        <source>The database %1 is damaged, and could not be set aside.</source>
        <translation>La base de datos %1 está dañada y no se pudo apartar.</translation>
    </message>
    <message>
        <source>Stet’s database of notes and history was damaged, so a new one was started.</source>
        <translation>La base de datos de notas e historial de Stet estaba dañada, así que se creó una nueva.</translation>
    </message>
    <message>
        <source>Your manuscripts are not affected. The old database is kept as %1.</source>
        <translation>Tus manuscritos no se ven afectados. La base de datos anterior se conserva como %1.</translation>
    </message>
    <message>
        <source>a stored version of the text is damaged</source>
        <translation>una versión guardada del texto está dañada</translation>
    </message>
    <message>
        <source>Not a regular expression: %1</source>
        <translation>No es una expresión regular: %1</translation>
    </message>
    <message>
        <source>More than %L1 matches</source>
        <translation>Más de %L1 coincidencias</translation>
    </message>
    <message>
        <source>Timeline (pale until the first token)</source>
        <translation>Cronología (pálida hasta el primer token)</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptada</translation>
    </message>
    <message>
        <source>Stet</source>
        <translation>Stet</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Superseded</source>
        <translation>Sin efecto</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Retirada</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Protegido</translation>
    </message>
    <message>
        <source>Words changed</source>
        <translation>Texto cambiado</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>Importante</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Integrada</translation>
    </message>
    <message>
        <source>Change “%1” to “%2”.</source>
        <translation>Cambiar «%1» por «%2».</translation>
    </message>
    <message>
        <source>On “%1”.</source>
        <translation>Sobre «%1».</translation>
    </message>
    <message>
        <source>No replacements found</source>
        <translation>No hay sugerencias</translation>
    </message>
    <message>
        <source>Looking for replacements…</source>
        <translation>Buscando sugerencias…</translation>
    </message>
    <message>
        <source>Add “%1” to My &amp;Words</source>
        <translation>&amp;Añadir «%1» a mis palabras</translation>
    </message>
    <message>
        <source>Accept in This &amp;Document</source>
        <translation>Aceptar en este doc&amp;umento</translation>
    </message>
    <message>
        <source>Detect: %1</source>
        <translation>Detectar: %1</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Detectar</translation>
    </message>
    <message>
        <source>%1, not installed</source>
        <translation>%1, no instalado</translation>
    </message>
    <message>
        <source>Install a Hunspell dictionary to add a language</source>
        <translation>Instala un diccionario de Hunspell para añadir un idioma</translation>
    </message>
    <message>
        <source>There is no display to open a window on.</source>
        <translation>No hay ninguna pantalla en la que abrir una ventana.</translation>
    </message>
    <message>
        <source>See stet --help for the commands that need none.</source>
        <translation>Consulta en stet --help los comandos que no la necesitan.</translation>
    </message>
    <message>
        <source>&lt; $%L1</source>
        <translation>&lt; %L1 US$</translation>
    </message>
    <message>
        <source>$%L1</source>
        <translation>%L1 US$</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconocido</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Cached</source>
        <translation>Caché</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>done</source>
        <translation>terminada</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fallida</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>cancelada</translation>
    </message>
    <message>
        <source>discarded</source>
        <translation>descartada</translation>
    </message>
    <message>
        <source>schema error</source>
        <translation>error de esquema</translation>
    </message>
    <message>
        <source>no model</source>
        <translation>sin modelo</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Documento</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Llamadas</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>Cache saved</source>
        <translation>Ahorro de caché</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Llamada</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Sent at</source>
        <translation>Envío</translation>
    </message>
    <message>
        <source>First token</source>
        <translation>Primer token</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>%1, attempt %2</source>
        <translation>%1, intento %2</translation>
    </message>
    <message>
        <source>Tier %1: one call, %2</source>
        <translation>Nivel %1: una llamada, %2</translation>
    </message>
    <message>
        <source>Tier %1: %2 calls in parallel, %3</source>
        <translation>Nivel %1: %2 llamadas en paralelo, %3</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Ejecución %1</translation>
    </message>
    <message>
        <source>The prompt by part, in estimated tokens: %1</source>
        <translation>El prompt por partes, en tokens estimados: %1</translation>
    </message>
    <message>
        <source>Request %1, attempt %2, to %3 (%4): %5</source>
        <translation>Solicitud %1, intento %2, a %3 (%4): %5</translation>
    </message>
    <message>
        <source>Turns left out: %1. Tokens saved: about %2.</source>
        <translation>Turnos omitidos: %1. Tokens ahorrados: unos %2.</translation>
    </message>
    <message>
        <source>Tokens written to the cache: %1</source>
        <translation>Tokens escritos en la caché: %1</translation>
    </message>
    <message>
        <source>No model was called.</source>
        <translation>No se llamó a ningún modelo.</translation>
    </message>
    <message numerus="yes">
        <source>%n call(s).</source>
        <translation>
            <numerusform>%n llamada.</numerusform>
            <numerusform>%n llamadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cost is unknown.</source>
        <translation>Se desconoce el costo.</translation>
    </message>
    <message>
        <source>Cost: %1.</source>
        <translation>Costo: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Cost: %1, and %n call(s) of unknown cost.</source>
        <translation>
            <numerusform>Costo: %1, más %n llamada de costo desconocido.</numerusform>
            <numerusform>Costo: %1, más %n llamadas de costo desconocido.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tokens were read from the cache.</source>
        <translation>Se leyeron %1 tokens de la caché.</translation>
    </message>
    <message>
        <source>It saved %1, after the extra cost of writing to it.</source>
        <translation>Eso ahorró %1, descontado el costo extra de escribir en ella.</translation>
    </message>
    <message>
        <source>Writing to the cache cost %1 more than it saved.</source>
        <translation>Escribir en la caché costó %1 más de lo que ahorró.</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Actividad</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Por día</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>It is longer than %L1 characters.</source>
        <translation>Tiene más de %L1 caracteres.</translation>
    </message>
    <message>
        <source>The advisor file “%1” cannot be used. %2</source>
        <translation>No se puede usar el archivo de asesor «%1». %2</translation>
    </message>
    <message>
        <source>Ollama’s cloud</source>
        <translation>la nube de Ollama</translation>
    </message>
    <message>
        <source>Stet does not know this model’s price.</source>
        <translation>Stet no conoce el precio de este modelo.</translation>
    </message>
    <message>
        <source>Another program has changed the file, so it was not saved.</source>
        <translation>Otro programa ha cambiado el archivo, así que no se guardó.</translation>
    </message>
    <message>
        <source>“%1” has been moved or deleted by another program.</source>
        <translation>Otro programa ha movido o eliminado «%1».</translation>
    </message>
    <message>
        <source>Your text is still here. Save it to have a file again.</source>
        <translation>Tu texto sigue aquí. Guárdalo para volver a tener un archivo.</translation>
    </message>
    <message>
        <source>This computer has no keychain, or it is locked.</source>
        <translation>Este equipo no tiene llavero, o está bloqueado.</translation>
    </message>
    <message>
        <source>Unlock it, give the key again under “Choose a model”, or set %1.</source>
        <translation>Desbloquéalo, vuelve a dar la clave en «Elegir un modelo» o define %1.</translation>
    </message>
    <message>
        <source>The API key cannot be read. %1</source>
        <translation>No se puede leer la clave de API. %1</translation>
    </message>
    <message>
        <source>Stet will hold the key until it exits, and will not write it down.</source>
        <translation>Stet mantendrá la clave hasta que se cierre y no la guardará.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Consulta</translation>
    </message>
    <message>
        <source>Agrees</source>
        <translation>Coincide</translation>
    </message>
    <message>
        <source>Disagrees</source>
        <translation>Discrepa</translation>
    </message>
    <message>
        <source>Extends</source>
        <translation>Amplía</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Mantiene</translation>
    </message>
    <message>
        <source>Withdraws</source>
        <translation>Retira</translation>
    </message>
    <message>
        <source>Revises</source>
        <translation>Modifica</translation>
    </message>
    <message>
        <source>These words stand in more than one place.</source>
        <translation>Estas palabras aparecen en más de un lugar.</translation>
    </message>
    <message>
        <source>These words were not found in the text.</source>
        <translation>Estas palabras no se encontraron en el texto.</translation>
    </message>
    <message>
        <source>Running the built-in checks</source>
        <translation>Ejecutando las comprobaciones integradas</translation>
    </message>
    <message>
        <source>Waiting for the model</source>
        <translation>Esperando al modelo</translation>
    </message>
    <message>
        <source>The advisors are writing</source>
        <translation>Los asesores escriben</translation>
    </message>
    <message>
        <source>The advisors are answering each other</source>
        <translation>Los asesores se responden</translation>
    </message>
    <message>
        <source>The advisors are writing their letter</source>
        <translation>Los asesores escriben su carta</translation>
    </message>
    <message>
        <source>Section %1 of %2 · %3</source>
        <translation>Sección %1 de %2 · %3</translation>
    </message>
    <message numerus="yes">
        <source>about %n hour(s) left</source>
        <translation>
            <numerusform>queda cerca de %n hora</numerusform>
            <numerusform>quedan cerca de %n horas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s) left</source>
        <translation>
            <numerusform>queda cerca de %n minuto</numerusform>
            <numerusform>quedan cerca de %n minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Built-in checks read %Ln word(s)</source>
        <translation>
            <numerusform>Las comprobaciones integradas leyeron %Ln palabra</numerusform>
            <numerusform>Las comprobaciones integradas leyeron %Ln palabras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read all %Ln word(s)</source>
        <translation>
            <numerusform>Se leyó %Ln palabra</numerusform>
            <numerusform>Se leyeron las %Ln palabras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model read %1 of %Ln word(s)</source>
        <translation>
            <numerusform>El modelo leyó %1 de %Ln palabra</numerusform>
            <numerusform>El modelo leyó %1 de %Ln palabras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read all %Ln word(s) in %1 sections</source>
        <translation>
            <numerusform>Se leyó %Ln palabra en %1 secciones</numerusform>
            <numerusform>Se leyeron las %Ln palabras en %1 secciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %Ln word(s) unchanged since they were read</source>
        <translation>
            <numerusform>%Ln palabra sin cambios desde que se leyó</numerusform>
            <numerusform>Las %Ln palabras siguen igual desde que se leyeron</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n call(s)</source>
        <translation>
            <numerusform>%1 · %n llamada</numerusform>
            <numerusform>%1 · %n llamadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a model there is nothing from: %1.</source>
        <translation>Sin modelo no hay nada de: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Accept %n Note(s)</source>
        <translation>
            <numerusform>Aceptar %n nota</numerusform>
            <numerusform>Aceptar %n notas</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore Note</source>
        <translation>Reabrir nota</translation>
    </message>
    <message>
        <source>Edit Suggestion</source>
        <translation>Editar sugerencia</translation>
    </message>
    <message>
        <source>Edit Comment</source>
        <translation>Editar comentario</translation>
    </message>
    <message>
        <source>“%1” has no words in it.</source>
        <translation>«%1» no contiene palabras.</translation>
    </message>
    <message>
        <source>This is “%1” in the question.</source>
        <translation>Esto es «%1» en la pregunta.</translation>
    </message>
    <message>
        <source>lines of %1</source>
        <translation>líneas de %1</translation>
    </message>
    <message numerus="yes">
        <source>[Cut to fit: %n more result(s) not shown.]</source>
        <translation>
            <numerusform>[Recortado: no se muestra %n resultado más.]</numerusform>
            <numerusform>[Recortado: no se muestran %n resultados más.]</numerusform>
        </translation>
    </message>
    <message>
        <source>The question is empty.</source>
        <translation>La pregunta está vacía.</translation>
    </message>
    <message>
        <source>A question can have at most %L1 characters.</source>
        <translation>Una pregunta puede tener como máximo %L1 caracteres.</translation>
    </message>
    <message>
        <source>There is no text to ask about yet.</source>
        <translation>Aún no hay texto sobre el que preguntar.</translation>
    </message>
    <message>
        <source>The manuscript has no “%1”. It has %2, counted from 1.</source>
        <translation>En el manuscrito no hay «%1». Tiene %2, contando desde 1.</translation>
    </message>
    <message>
        <source>“%1” could be any of %2, such as %3. Say which.</source>
        <translation>«%1» puede referirse a %2, como %3. Indica cuál.</translation>
    </message>
    <message>
        <source>The embedding model does not run on this server.</source>
        <translation>El modelo de embeddings no funciona en este servidor.</translation>
    </message>
    <message>
        <source>Indexing passage %L1 of %L2</source>
        <translation>Indexando el pasaje %L1 de %L2</translation>
    </message>
    <message>
        <source>%1, on “%2”: %3</source>
        <translation>%1, sobre «%2»: %3</translation>
    </message>
    <message>
        <source>Notes in the margin</source>
        <translation>Notas al margen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln open note(s).</source>
        <translation>
            <numerusform>%Ln nota abierta.</numerusform>
            <numerusform>%Ln notas abiertas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No note was left: the quote occurs more than once. Give more words.</source>
        <translation>No se dejó ninguna nota: la cita aparece más de una vez. Da más palabras.</translation>
    </message>
    <message>
        <source>No note was left: the quote is not there. Copy it exactly.</source>
        <translation>No se dejó ninguna nota: la cita no está. Cópiala exactamente.</translation>
    </message>
    <message>
        <source>That note is there already.</source>
        <translation>Esa nota ya existe.</translation>
    </message>
    <message>
        <source>A note was left</source>
        <translation>Se dejó una nota</translation>
    </message>
    <message>
        <source>[Cut to fit: %1 of %2 lines are shown.]</source>
        <translation>[Recortado: se muestran %1 de %2 líneas.]</translation>
    </message>
    <message>
        <source>The question leaves no room for the manuscript in %L1 tokens.</source>
        <translation>La pregunta no deja sitio para el manuscrito en %L1 tokens.</translation>
    </message>
    <message>
        <source>Shorten it, raise the budget in Preferences, or choose a model with a larger context.</source>
        <translation>Acórtala, sube el presupuesto en Preferencias o elige un modelo con más contexto.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s), %1% dialogue</source>
        <translation>
            <numerusform>%Ln palabra, %1&#xa0;% de diálogo</numerusform>
            <numerusform>%Ln palabras, %1&#xa0;% de diálogo</numerusform>
        </translation>
    </message>
    <message>
        <source>Speaking: %1.</source>
        <translation>Hablan: %1.</translation>
    </message>
    <message>
        <source>Named: %1.</source>
        <translation>Se nombra a: %1.</translation>
    </message>
    <message>
        <source>For context only: the last lines before the one asked about.</source>
        <translation>Solo como contexto: las últimas líneas antes de la parte consultada.</translation>
    </message>
    <message>
        <source>For context only: the first lines after the one asked about.</source>
        <translation>Solo como contexto: las primeras líneas después de la parte consultada.</translation>
    </message>
    <message>
        <source>Only the lines with %1.</source>
        <translation>Solo las líneas con %1.</translation>
    </message>
    <message>
        <source>That is %1. Read at most %2 at once, or ask for the plot threads.</source>
        <translation>Son %1. Lee como máximo %2 a la vez o pide las tramas.</translation>
    </message>
    <message>
        <source>This is the one asked about.</source>
        <translation>Esta es la parte consultada.</translation>
    </message>
    <message>
        <source>“%1” is not in the cast, so search for the name instead. The cast: %2.</source>
        <translation>«%1» no está en el reparto, así que busca el nombre. El reparto: %2.</translation>
    </message>
    <message>
        <source>In %1 of %2.</source>
        <translation>En %1 de %2.</translation>
    </message>
    <message>
        <source>Where %1 appears</source>
        <translation>Dónde aparece %1</translation>
    </message>
    <message>
        <source>Lines are given from only %1 of them.</source>
        <translation>Solo se dan líneas de %1 de esas partes.</translation>
    </message>
    <message>
        <source>The manuscript has no scenes to measure.</source>
        <translation>El manuscrito no tiene escenas que medir.</translation>
    </message>
    <message>
        <source>Pacing</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>The median of the whole text is %L1 words and %2% dialogue.</source>
        <translation>La mediana de todo el texto es de %L1 palabras y %2&#xa0;% de diálogo.</translation>
    </message>
    <message>
        <source>%1: %2, %L3 times the median length</source>
        <translation>%1: %2, %L3 veces la extensión mediana</translation>
    </message>
    <message>
        <source>The search went by words alone. %1</source>
        <translation>La búsqueda se hizo solo por palabras. %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln passage(s) were searched by words alone. The next search indexes more of them.</source>
        <translation>
            <numerusform>En %Ln pasaje se buscó solo por palabras. La próxima búsqueda indexará más.</numerusform>
            <numerusform>En %Ln pasajes se buscó solo por palabras. La próxima búsqueda indexará más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Outside the numbered text</source>
        <translation>Fuera del texto numerado</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Búsqueda</translation>
    </message>
    <message>
        <source>Nothing was found for “%1”.</source>
        <translation>No se encontró nada para «%1».</translation>
    </message>
    <message>
        <source>Plot threads</source>
        <translation>Tramas</translation>
    </message>
    <message>
        <source>As a model named them, scene by scene.</source>
        <translation>Tal como las nombró un modelo, escena por escena.</translation>
    </message>
    <message>
        <source>Summaries</source>
        <translation>Resúmenes</translation>
    </message>
    <message>
        <source>Those in quotation marks are key sentences of the text. Any others are a model’s words.</source>
        <translation>Los que van entre comillas son oraciones clave del texto. Los demás son palabras de un modelo.</translation>
    </message>
    <message>
        <source>Key sentences stood in for the summaries of %1. Asking again summarises more.</source>
        <translation>Se usaron oraciones clave en lugar de los resúmenes de %1. Si vuelves a preguntar, se resumirán más.</translation>
    </message>
    <message>
        <source>Summarising %1</source>
        <translation>Resumiendo %1</translation>
    </message>
    <message>
        <source>Key sentences stood in for some summaries. %1</source>
        <translation>Se usaron oraciones clave en lugar de algunos resúmenes. %1</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Leyendo %1</translation>
    </message>
    <message>
        <source>Reading scene %1</source>
        <translation>Leyendo la escena %1</translation>
    </message>
    <message>
        <source>Reading chapter %1</source>
        <translation>Leyendo el capítulo %1</translation>
    </message>
    <message>
        <source>Following %1</source>
        <translation>Siguiendo a %1</translation>
    </message>
    <message>
        <source>Searching the text</source>
        <translation>Buscando en el texto</translation>
    </message>
    <message>
        <source>Measuring the pace</source>
        <translation>Midiendo el ritmo</translation>
    </message>
    <message>
        <source>Tracing the plot</source>
        <translation>Siguiendo la trama</translation>
    </message>
    <message>
        <source>Reading the notes</source>
        <translation>Leyendo las notas</translation>
    </message>
    <message>
        <source>Leaving a note</source>
        <translation>Dejando una nota</translation>
    </message>
    <message>
        <source>The argument “%1” is missing, or is not text.</source>
        <translation>El argumento «%1» falta o no es texto.</translation>
    </message>
    <message>
        <source>There is no tool called “%1”.</source>
        <translation>No hay ninguna herramienta llamada «%1».</translation>
    </message>
    <message>
        <source>The arguments are not a JSON object: %1.</source>
        <translation>Los argumentos no son un objeto JSON: %1.</translation>
    </message>
    <message>
        <source>Not run: too many calls at once.</source>
        <translation>No se ejecutó: demasiadas llamadas a la vez.</translation>
    </message>
    <message>
        <source>%1 (key lines)</source>
        <translation>%1 (líneas clave)</translation>
    </message>
    <message>
        <source>Evidence:</source>
        <translation>Pruebas:</translation>
    </message>
    <message>
        <source>Answer a question from the manuscript, with checked quotations.</source>
        <translation>Responde una pregunta a partir del manuscrito, con citas comprobadas.</translation>
    </message>
    <message>
        <source>Carry on the last conversation.</source>
        <translation>Continúa la última conversación.</translation>
    </message>
    <message>
        <source>Run the tools one at a time.</source>
        <translation>Ejecuta las herramientas de una en una.</translation>
    </message>
    <message>
        <source>The name “%1” does not tell the format.</source>
        <translation>El nombre «%1» no indica el formato.</translation>
    </message>
    <message>
        <source>--paper is a4 or letter, not “%1”.</source>
        <translation>--paper debe ser a4 o letter, no «%1».</translation>
    </message>
    <message numerus="yes">
        <source>Exported “%1”, with %Ln open note(s).</source>
        <translation>
            <numerusform>Se exportó «%1», con %Ln nota abierta.</numerusform>
            <numerusform>Se exportó «%1», con %Ln notas abiertas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exported “%1”.</source>
        <translation>Se exportó «%1».</translation>
    </message>
    <message>
        <source>With the open notes: tracked in Word, otherwise as a report.</source>
        <translation>Con las notas abiertas: como cambios registrados en Word; si no, como informe.</translation>
    </message>
    <message>
        <source>The review report, without the text.</source>
        <translation>El informe de la revisión, sin el texto.</translation>
    </message>
    <message>
        <source>a4 or letter.</source>
        <translation>a4 o letter.</translation>
    </message>
    <message>
        <source>Imported “%1” as “%2”.</source>
        <translation>Se importó «%1» como «%2».</translation>
    </message>
    <message>
        <source>Read “%1” onto “%2”.</source>
        <translation>Se incorporó «%1» a «%2».</translation>
    </message>
    <message>
        <source>--onto only adds notes, so it goes with neither -o nor --track-changes.</source>
        <translation>--onto solo añade notas, así que no se combina con -o ni con --track-changes.</translation>
    </message>
    <message>
        <source>--track-changes is suggest, accept or reject, not “%1”.</source>
        <translation>--track-changes debe ser suggest, accept o reject, no «%1».</translation>
    </message>
    <message>
        <source>suggest (the default), accept or reject.</source>
        <translation>suggest (predeterminado), accept o reject.</translation>
    </message>
    <message>
        <source>Instead, bring its comments and changes onto this draft.</source>
        <translation>En su lugar, lleva sus comentarios y cambios a este borrador.</translation>
    </message>
    <message>
        <source>Protected words</source>
        <translation>Palabras protegidas</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>The brief is empty.</source>
        <translation>La ficha está vacía.</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Give one answer a line. An empty line skips, /back goes back, and /stop or the end of the input stops.</source>
        <translation>Da una respuesta por línea. Una línea vacía omite, /back retrocede, y /stop o el fin de la entrada detiene.</translation>
    </message>
    <message>
        <source>Stopped. The same command resumes the interview.</source>
        <translation>Detenida. El mismo comando reanuda la entrevista.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1. %2 (built-in question)</source>
        <translation>%1. %2 (pregunta integrada)</translation>
    </message>
    <message>
        <source>An empty line keeps your answer: %1</source>
        <translation>Una línea vacía conserva tu respuesta: %1</translation>
    </message>
    <message>
        <source>That was the last question. Any further lines go under Constraints; an empty one ends.</source>
        <translation>Esa fue la última pregunta. Las líneas siguientes van a Restricciones; una vacía termina.</translation>
    </message>
    <message>
        <source>Ask what the piece is for, then store and print its brief.</source>
        <translation>Pregunta para qué es el texto, y guarda y muestra su ficha.</translation>
    </message>
    <message>
        <source>Review a text or a Word file, and store the notes for the window.</source>
        <translation>Revisa un texto o un archivo de Word y guarda las notas para la ventana.</translation>
    </message>
    <message>
        <source>Instead: %1</source>
        <translation>En su lugar: %1</translation>
    </message>
    <message>
        <source>Rewrite</source>
        <translation>Reescribir</translation>
    </message>
    <message>
        <source>A rewrite needs both --range and --instruction.</source>
        <translation>Una reescritura necesita --range y --instruction.</translation>
    </message>
    <message>
        <source>See stet rewrite --help.</source>
        <translation>Consulta stet rewrite --help.</translation>
    </message>
    <message>
        <source>Propose a rewrite of a passage, checked against the original.</source>
        <translation>Propone una reescritura de un pasaje, cotejada con el original.</translation>
    </message>
    <message>
        <source>The passage, in code points.</source>
        <translation>El pasaje, en puntos de código.</translation>
    </message>
    <message>
        <source>What to do, such as “Tighten”.</source>
        <translation>Qué hacer, como «Condensar».</translation>
    </message>
    <message>
        <source>Do not draft until the risk has been estimated.</source>
        <translation>No redacta hasta haber estimado el riesgo.</translation>
    </message>
    <message>
        <source>Replace that file if it exists.</source>
        <translation>Reemplaza ese archivo si existe.</translation>
    </message>
    <message>
        <source>There is no file to write to.</source>
        <translation>No hay ningún archivo en el que escribir.</translation>
    </message>
    <message>
        <source>Name one with -o.</source>
        <translation>Indica uno con -o.</translation>
    </message>
    <message>
        <source>“%1” is not an ordinary file.</source>
        <translation>«%1» no es un archivo normal.</translation>
    </message>
    <message>
        <source>“%1” exists already.</source>
        <translation>«%1» ya existe.</translation>
    </message>
    <message>
        <source>Give --force to replace it.</source>
        <translation>Indica --force para reemplazarlo.</translation>
    </message>
    <message>
        <source>It is an OpenDocument (.odt) file.</source>
        <translation>Es un archivo de OpenDocument (.odt).</translation>
    </message>
    <message>
        <source>Save it as .docx in LibreOffice.</source>
        <translation>Guárdalo como .docx en LibreOffice.</translation>
    </message>
    <message>
        <source>It is in Pages’ own format.</source>
        <translation>Está en el formato propio de Pages.</translation>
    </message>
    <message>
        <source>Export it from Pages to Word.</source>
        <translation>Expórtalo a Word desde Pages.</translation>
    </message>
    <message>
        <source>It is not a Word (.docx) file: its zip archive holds no document.</source>
        <translation>No es un archivo de Word (.docx): su archivo ZIP no contiene ningún documento.</translation>
    </message>
    <message>
        <source>It is encrypted with a password.</source>
        <translation>Está cifrado con contraseña.</translation>
    </message>
    <message>
        <source>Open it in Word, remove the password, and save it again.</source>
        <translation>Ábrelo en Word, quita la contraseña y vuelve a guardarlo.</translation>
    </message>
    <message>
        <source>Open it in a word processor, and save it as .docx.</source>
        <translation>Ábrelo en un procesador de textos y guárdalo como .docx.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>It is in Word’s old .doc format.</source>
        <translation>Está en el antiguo formato .doc de Word.</translation>
    </message>
    <message>
        <source>It is cut off or damaged: the end of its zip archive is missing.</source>
        <translation>Está incompleto o dañado: falta el final de su archivo ZIP.</translation>
    </message>
    <message>
        <source>Download it again, or ask for another copy.</source>
        <translation>Vuelve a descargarlo o pide otra copia.</translation>
    </message>
    <message>
        <source>It is not a Word (.docx) file.</source>
        <translation>No es un archivo de Word (.docx).</translation>
    </message>
    <message>
        <source>Split it, or take out its pictures.</source>
        <translation>Divídelo o quítale las imágenes.</translation>
    </message>
    <message>
        <source>It is damaged: %1</source>
        <translation>Está dañado: %1</translation>
    </message>
    <message>
        <source>Open it in a word processor and save it again, or ask for another copy.</source>
        <translation>Ábrelo en un procesador de textos y vuelve a guardarlo, o pide otra copia.</translation>
    </message>
    <message>
        <source>It is too large: the limit is %L1 paragraphs, changes and runs of formatting.</source>
        <translation>Es demasiado grande: el límite es de %L1 párrafos, cambios y tramos de formato.</translation>
    </message>
    <message>
        <source>It is too large: the limit for one tag or run of text is %1 MB.</source>
        <translation>Es demasiado grande: el límite para una etiqueta o un tramo de texto es de %1 MB.</translation>
    </message>
    <message>
        <source>It is too large: the limit for its part %1 is %2 MB.</source>
        <translation>Es demasiado grande: el límite para su parte %1 es de %2 MB.</translation>
    </message>
    <message>
        <source>Its XML has a document type declaration, and Stet expands no entities.</source>
        <translation>Su XML tiene una declaración de tipo de documento, y Stet no expande entidades.</translation>
    </message>
    <message>
        <source>Its XML is nested too deeply: the limit is %1 levels.</source>
        <translation>Su XML tiene demasiado anidamiento: el límite es de %1 niveles.</translation>
    </message>
    <message>
        <source>It is too large: the limit is %1 MB.</source>
        <translation>Es demasiado grande: el límite es de %1 MB.</translation>
    </message>
    <message>
        <source>A Word file is made by exporting.</source>
        <translation>Un archivo de Word se crea al exportar.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n chart(s), shape(s) or embedded object(s)</source>
        <translation>
            <numerusform>Se omitió %n gráfico, forma u objeto incrustado</numerusform>
            <numerusform>Se omitieron %n gráficos, formas u objetos incrustados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n image(s) that could not be read</source>
        <translation>
            <numerusform>Se omitió %n imagen que no se pudo leer</numerusform>
            <numerusform>Se omitieron %n imágenes que no se pudieron leer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n symbol(s) that only a special font can show</source>
        <translation>
            <numerusform>Se conservó %n símbolo que solo una fuente especial puede mostrar</numerusform>
            <numerusform>Se conservaron %n símbolos que solo una fuente especial puede mostrar</numerusform>
        </translation>
    </message>
    <message>
        <source>Left blanks for characters that no font on this computer can print</source>
        <translation>Se dejaron en blanco los caracteres que ninguna fuente de este equipo puede imprimir</translation>
    </message>
    <message>
        <source>Left out the page headers and footers</source>
        <translation>Se omitieron los encabezados y pies de página</translation>
    </message>
    <message>
        <source>Left out text that was inserted and then deleted again</source>
        <translation>Se omitió el texto que se insertó y luego se eliminó</translation>
    </message>
    <message>
        <source>Moved the words of each text box into the text</source>
        <translation>Se pasó al texto el contenido de cada cuadro de texto</translation>
    </message>
    <message numerus="yes">
        <source>Reduced %n equation(s) to plain characters</source>
        <translation>
            <numerusform>Se redujo %n ecuación a caracteres simples</numerusform>
            <numerusform>Se redujeron %n ecuaciones a caracteres simples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept only the words of %n link(s) within the document</source>
        <translation>
            <numerusform>Se conservó solo el texto de %n enlace interno</numerusform>
            <numerusform>Se conservó solo el texto de %n enlaces internos</numerusform>
        </translation>
    </message>
    <message>
        <source>Kept only the words of links that lead to no web or mail address</source>
        <translation>Se conservó solo el texto de los enlaces que no llevan a una dirección web o de correo</translation>
    </message>
    <message>
        <source>Flattened merged cells and tables within tables</source>
        <translation>Se simplificaron las celdas combinadas y las tablas anidadas</translation>
    </message>
    <message>
        <source>Numbered the lists that had letters or Roman numerals</source>
        <translation>Se numeraron las listas que tenían letras o números romanos</translation>
    </message>
    <message numerus="yes">
        <source>Raised %n heading(s) to level 6, the deepest there is</source>
        <translation>
            <numerusform>Se subió %n título al nivel 6, el más profundo que hay</numerusform>
            <numerusform>Se subieron %n títulos al nivel 6, el más profundo que hay</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out highlighting and the colours of text</source>
        <translation>Se omitieron el resaltado y los colores del texto</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n hidden remark(s) in the draft</source>
        <translation>
            <numerusform>Se omitió %n observación oculta del borrador</numerusform>
            <numerusform>Se omitieron %n observaciones ocultas del borrador</numerusform>
        </translation>
    </message>
    <message>
        <source>and more</source>
        <translation>y más</translation>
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
        <translation>%1 (IA)</translation>
    </message>
    <message>
        <source>%1 (built-in check)</source>
        <translation>%1 (comprobación integrada)</translation>
    </message>
    <message>
        <source>Unknown author</source>
        <translation>Autor desconocido</translation>
    </message>
    <message>
        <source>On “%1”:</source>
        <translation>Sobre «%1»:</translation>
    </message>
    <message>
        <source>On “%1”, which was not found in the text:</source>
        <translation>Sobre «%1», que no se encontró en el texto:</translation>
    </message>
    <message>
        <source>Major: %1</source>
        <translation>Importante: %1</translation>
    </message>
    <message>
        <source>Suggests: “%1”</source>
        <translation>Sugiere: «%1»</translation>
    </message>
    <message>
        <source>Suggests deleting these words.</source>
        <translation>Sugiere suprimir estas palabras.</translation>
    </message>
    <message>
        <source>Could read: “%1”</source>
        <translation>Podría decir: «%1»</translation>
    </message>
    <message>
        <source>See the tracked change.</source>
        <translation>Véase el cambio registrado.</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>A %1</translation>
    </message>
    <message>
        <source>Agrees with %1</source>
        <translation>Coincide con %1</translation>
    </message>
    <message>
        <source>Disagrees with %1</source>
        <translation>Discrepa de %1</translation>
    </message>
    <message>
        <source>Extends %1</source>
        <translation>Amplía lo dicho por %1</translation>
    </message>
    <message>
        <source>Holds to the note</source>
        <translation>Mantiene la nota</translation>
    </message>
    <message>
        <source>Withdraws the note</source>
        <translation>Retira la nota</translation>
    </message>
    <message>
        <source>Revises the note</source>
        <translation>Modifica la nota</translation>
    </message>
    <message>
        <source>Moved from here to another place.</source>
        <translation>Movido de aquí a otro lugar.</translation>
    </message>
    <message>
        <source>Moved here from another place.</source>
        <translation>Movido aquí desde otro lugar.</translation>
    </message>
    <message>
        <source>With changes by %1.</source>
        <translation>Con cambios de %1.</translation>
    </message>
    <message>
        <source>Advisors marked “AI” are roles that a language model plays, so their agreement is no vote.</source>
        <translation>Los asesores marcados con «IA» son papeles que interpreta un modelo de lenguaje, así que su acuerdo no es una votación.</translation>
    </message>
    <message>
        <source>Editorial letter</source>
        <translation>Carta editorial</translation>
    </message>
    <message>
        <source>This computer has no fonts to set pages in.</source>
        <translation>Este equipo no tiene fuentes con las que componer páginas.</translation>
    </message>
    <message>
        <source>Install some, such as Liberation.</source>
        <translation>Instala alguna, como Liberation.</translation>
    </message>
    <message>
        <source>The pages could not be printed.</source>
        <translation>No se pudieron imprimir las páginas.</translation>
    </message>
    <message>
        <source>Check the printer, or export a PDF instead.</source>
        <translation>Comprueba la impresora o exporta un PDF.</translation>
    </message>
    <message>
        <source>about %L1 words</source>
        <translation>unas %L1 palabras</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>What is this piece for? Say what a reader should think, feel or do at its end.</source>
        <translation>¿Para qué es este texto? Di qué debería pensar, sentir o hacer el lector al terminarlo.</translation>
    </message>
    <message>
        <source>If a reader kept one thing from it a year later, what should that be?</source>
        <translation>Si al cabo de un año el lector recordara una sola cosa, ¿cuál debería ser?</translation>
    </message>
    <message>
        <source>Who is it for, and what do they already know?</source>
        <translation>¿Para quién es y qué sabe ya ese público?</translation>
    </message>
    <message>
        <source>Picture one reader. What would make them stop reading?</source>
        <translation>Imagina a un lector. ¿Qué le haría dejar de leer?</translation>
    </message>
    <message>
        <source>What is its main claim or premise, in a sentence or two?</source>
        <translation>¿Cuál es su tesis o premisa principal, en una o dos oraciones?</translation>
    </message>
    <message>
        <source>What would someone say who doubted that, or stood in its way?</source>
        <translation>¿Qué diría alguien que dudara de eso o se le opusiera?</translation>
    </message>
    <message>
        <source>What is the evidence for it, or what stands to be won or lost?</source>
        <translation>¿Qué pruebas lo respaldan, o qué se puede ganar o perder?</translation>
    </message>
    <message>
        <source>What are its parts, in order?</source>
        <translation>¿Cuáles son sus partes, en orden?</translation>
    </message>
    <message>
        <source>How should it sound? Name the person, tense and tone, and any dialect.</source>
        <translation>¿Cómo debe sonar? Indica la persona, el tiempo verbal, el tono y, si lo hay, el dialecto.</translation>
    </message>
    <message>
        <source>What limits does it have, such as length, deadline, house style or subjects to avoid?</source>
        <translation>¿Qué límites tiene, como extensión, plazo, normas de estilo o temas que evitar?</translation>
    </message>
    <message>
        <source>What must no advisor change? Put any exact words or names in quotation marks.</source>
        <translation>¿Qué no debe cambiar ningún asesor? Pon entre comillas las palabras o nombres exactos.</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Propósito</translation>
    </message>
    <message>
        <source>Audience</source>
        <translation>Público</translation>
    </message>
    <message>
        <source>Claim or premise</source>
        <translation>Tesis o premisa</translation>
    </message>
    <message>
        <source>Evidence or stakes</source>
        <translation>Pruebas o riesgos</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>Estructura</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Voz</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Restricciones</translation>
    </message>
    <message>
        <source>Must not change</source>
        <translation>No cambiar</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Negation</source>
        <translation>Negación</translation>
    </message>
    <message>
        <source>Quotation</source>
        <translation>Cita</translation>
    </message>
    <message>
        <source>Citation</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>Footnote mark</source>
        <translation>Llamada de nota</translation>
    </message>
    <message>
        <source>Protected term</source>
        <translation>Término protegido</translation>
    </message>
    <message>
        <source>Copy of nearby text</source>
        <translation>Copia del texto cercano</translation>
    </message>
    <message>
        <source>%1 lost: “%2”</source>
        <translation>%1 que se pierde: «%2»</translation>
    </message>
    <message>
        <source>%1 added: “%2”</source>
        <translation>%1 que se añade: «%2»</translation>
    </message>
    <message>
        <source>%1 changed: “%2” to “%3”</source>
        <translation>%1 que cambia: de «%2» a «%3»</translation>
    </message>
    <message>
        <source>Select the words to rewrite.</source>
        <translation>Selecciona las palabras que quieres reescribir.</translation>
    </message>
    <message>
        <source>The selection has %L1 characters, and a rewrite takes at most %L2.</source>
        <translation>La selección tiene %L1 caracteres, y una reescritura admite como máximo %L2.</translation>
    </message>
    <message>
        <source>Select less.</source>
        <translation>Selecciona menos texto.</translation>
    </message>
    <message>
        <source>The instruction is empty.</source>
        <translation>La instrucción está vacía.</translation>
    </message>
    <message>
        <source>Say what the rewrite should do.</source>
        <translation>Di qué debe hacer la reescritura.</translation>
    </message>
    <message>
        <source>An instruction may have at most %L1 characters.</source>
        <translation>Una instrucción puede tener como máximo %L1 caracteres.</translation>
    </message>
    <message>
        <source>The model’s rewrite was empty.</source>
        <translation>La reescritura del modelo estaba vacía.</translation>
    </message>
    <message>
        <source>The model mixed its own talk into the rewrite (“%1”), so it cannot be applied.</source>
        <translation>El modelo mezcló comentarios propios en la reescritura («%1»), así que no se puede aplicar.</translation>
    </message>
    <message>
        <source>The model refused: “%1”</source>
        <translation>El modelo se negó: «%1»</translation>
    </message>
    <message>
        <source>Stet has no objection. Try other words, or another model.</source>
        <translation>Stet no tiene objeción. Prueba con otras palabras u otro modelo.</translation>
    </message>
    <message>
        <source>This model, with its context of %L1 tokens, cannot both read and rewrite so long a passage.</source>
        <translation>Este modelo, con su contexto de %L1 tokens, no puede leer y reescribir un pasaje tan largo.</translation>
    </message>
    <message>
        <source>Select less, or choose a model with a larger context.</source>
        <translation>Selecciona menos texto o elige un modelo con más contexto.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>[unverified: the text differs]</source>
        <translation>[sin verificar: el texto difiere]</translation>
    </message>
    <message>
        <source>[unverified]</source>
        <translation>[sin verificar]</translation>
    </message>
    <message>
        <source>No model is chosen, and Stet found no evidence to show.</source>
        <translation>No hay ningún modelo elegido, y Stet no encontró pruebas que mostrar.</translation>
    </message>
    <message>
        <source>No model is chosen, so this is no answer. It is the evidence that Stet found.</source>
        <translation>No hay ningún modelo elegido, así que esto no es una respuesta. Son las pruebas que Stet encontró.</translation>
    </message>
    <message numerus="yes">
        <source>Left %n note(s) in the margin.</source>
        <translation>
            <numerusform>Se dejó %n nota al margen.</numerusform>
            <numerusform>Se dejaron %n notas al margen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set aside: %1.</source>
        <translation>Se dejó aparte: %1.</translation>
    </message>
    <message>
        <source>The writer</source>
        <translation>Autor/a</translation>
    </message>
    <message numerus="yes">
        <source>%Ln suggestion(s)</source>
        <translation>
            <numerusform>%Ln sugerencia</numerusform>
            <numerusform>%Ln sugerencias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln comment(s)</source>
        <translation>
            <numerusform>%Ln comentario</numerusform>
            <numerusform>%Ln comentarios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln resolved comment(s)</source>
        <translation>
            <numerusform>%Ln comentario resuelto</numerusform>
            <numerusform>%Ln comentarios resueltos</numerusform>
        </translation>
    </message>
    <message>
        <source>1 reply</source>
        <translation>1 respuesta</translation>
    </message>
    <message>
        <source>%L1 replies</source>
        <translation>%L1 respuestas</translation>
    </message>
    <message>
        <source>You have all its notes already.</source>
        <translation>Ya tienes todas sus notas.</translation>
    </message>
    <message>
        <source>It brought no comments or suggestions.</source>
        <translation>No trajo comentarios ni sugerencias.</translation>
    </message>
    <message>
        <source>It brought %1.</source>
        <translation>Trajo %1.</translation>
    </message>
    <message>
        <source>It brought %1 and %2.</source>
        <translation>Trajo %1 y %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) could not be placed in the text.</source>
        <translation>
            <numerusform>No se pudo ubicar %Ln nota en el texto.</numerusform>
            <numerusform>No se pudieron ubicar %Ln notas en el texto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not placed: %1.</source>
        <translation>Sin ubicar: %1.</translation>
    </message>
    <message>
        <source>Not placed: %1 on “%2”.</source>
        <translation>Sin ubicar: %1 sobre «%2».</translation>
    </message>
    <message>
        <source>Its text differs from your draft; only tracked changes come in.</source>
        <translation>Su texto difiere de tu borrador; solo se incorporan los cambios registrados.</translation>
    </message>
    <message>
        <source>An export cannot take the place of the draft itself.</source>
        <translation>Una exportación no puede ocupar el lugar del propio borrador.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Elige otro nombre.</translation>
    </message>
    <message>
        <source>Choose another place for it.</source>
        <translation>Elige otra ubicación.</translation>
    </message>
    <message>
        <source>Before “%1” was imported</source>
        <translation>Antes de importar «%1»</translation>
    </message>
    <message>
        <source>A Word file is imported as Markdown, so it cannot be saved as “%1”.</source>
        <translation>Un archivo de Word se importa como Markdown, así que no se puede guardar como «%1».</translation>
    </message>
    <message>
        <source>Choose a new name that ends in .md.</source>
        <translation>Elige un nombre nuevo que termine en .md.</translation>
    </message>
    <message>
        <source>“%1” is open.</source>
        <translation>«%1» está abierto.</translation>
    </message>
    <message>
        <source>Close it first, or choose another name.</source>
        <translation>Ciérralo primero o elige otro nombre.</translation>
    </message>
    <message>
        <source>Estimating the risk</source>
        <translation>Estimando el riesgo</translation>
    </message>
    <message>
        <source>Drafting</source>
        <translation>Redactando</translation>
    </message>
    <message>
        <source>Hearing the critic, a reader and the panel</source>
        <translation>Oyendo al crítico, a un lector y al panel</translation>
    </message>
    <message>
        <source>Weighing what they found</source>
        <translation>Sopesando sus hallazgos</translation>
    </message>
    <message>
        <source>Revising</source>
        <translation>Retocando</translation>
    </message>
    <message>
        <source>Rewritten directly</source>
        <translation>Reescrito directamente</translation>
    </message>
    <message>
        <source>Rewritten under constraints</source>
        <translation>Reescrito con restricciones</translation>
    </message>
    <message>
        <source>Rewritten with deliberation</source>
        <translation>Reescrito con deliberación</translation>
    </message>
    <message>
        <source>Not rewritten</source>
        <translation>Sin reescribir</translation>
    </message>
    <message>
        <source>Held: it would change “%1”, which you have protected.</source>
        <translation>Retenido: cambiaría «%1», que has protegido.</translation>
    </message>
    <message>
        <source>Critic</source>
        <translation>Crítico</translation>
    </message>
    <message>
        <source>Found no fault.</source>
        <translation>No halló defectos.</translation>
    </message>
    <message>
        <source>A simulated reader</source>
        <translation>Un lector simulado</translation>
    </message>
    <message>
        <source>Might get wrong: %1</source>
        <translation>Podría entender mal: %1</translation>
    </message>
    <message>
        <source>Hindsight ordered a revision</source>
        <translation>El repaso final pidió retoques</translation>
    </message>
    <message>
        <source>Hindsight passed the draft</source>
        <translation>El repaso final aprobó el borrador</translation>
    </message>
    <message>
        <source>Review of “%1”</source>
        <translation>Revisión de «%1»</translation>
    </message>
    <message>
        <source>Not found in the text</source>
        <translation>No se encontró en el texto</translation>
    </message>
    <message>
        <source>“%1” %2</source>
        <translation>«%1» %2</translation>
    </message>
    <message>
        <source>It is damaged: its part %1 cannot be unpacked.</source>
        <translation>Está dañado: su parte %1 no se puede descomprimir.</translation>
    </message>
    <message>
        <source>It is damaged: the XML of its part %1 breaks at line %2. %3</source>
        <translation>Está dañado: el XML de su parte %1 falla en la línea %2. %3</translation>
    </message>
    <message numerus="yes">
        <source>The review has %Ln open note(s).</source>
        <translation>
            <numerusform>La revisión tiene %Ln nota abierta.</numerusform>
            <numerusform>La revisión tiene %Ln notas abiertas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The text has %Ln word(s).</source>
        <translation>
            <numerusform>El texto tiene %Ln palabra.</numerusform>
            <numerusform>El texto tiene %Ln palabras.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model wrote far more than it was asked for, and was stopped.</source>
        <translation>El modelo escribió mucho más de lo pedido y se le detuvo.</translation>
    </message>
    <message>
        <source>This expression is too costly to match against the whole text</source>
        <translation>Esta expresión es demasiado costosa para aplicarla a todo el texto</translation>
    </message>
    <message>
        <source>Agrees with you</source>
        <translation>Coincide contigo</translation>
    </message>
    <message>
        <source>Disagrees with you</source>
        <translation>Discrepa de ti</translation>
    </message>
    <message numerus="yes">
        <source>The model read %L1 of %Ln word(s) in %2 sections, %3 of them unchanged</source>
        <translation>
            <numerusform>El modelo leyó %L1 de %Ln palabra en %2 secciones, %3 de ellas sin cambios</numerusform>
            <numerusform>El modelo leyó %L1 de %Ln palabras en %2 secciones, %3 de ellas sin cambios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read all %Ln word(s) in %1 sections, %2 of them unchanged</source>
        <translation>
            <numerusform>Se leyó %Ln palabra en %1 secciones, %2 de ellas sin cambios</numerusform>
            <numerusform>Se leyeron las %Ln palabras en %1 secciones, %2 de ellas sin cambios</numerusform>
        </translation>
    </message>
    <message>
        <source>Your text is still here. Save it under another name, or under the same one to replace that file.</source>
        <translation>Tu texto sigue aquí. Guárdalo con otro nombre, o con el mismo para reemplazar ese archivo.</translation>
    </message>
    <message>
        <source>Made ordinary paragraphs of code that has footnotes, pictures or links</source>
        <translation>El código con notas al pie, imágenes o enlaces se convirtió en párrafos normales</translation>
    </message>
    <message>
        <source>Could not hide remarks that are never closed</source>
        <translation>No se pudieron ocultar las observaciones que nunca se cierran</translation>
    </message>
    <message>
        <source>Reviews with this model will use --proofreading %1.</source>
        <translation>Las revisiones con este modelo usarán --proofreading %1.</translation>
    </message>
    <message>
        <source>A trial needs a model.</source>
        <translation>Una prueba necesita un modelo.</translation>
    </message>
    <message>
        <source>Choose one in the window, or give --model.</source>
        <translation>Elige uno en la ventana o indica --model.</translation>
    </message>
    <message>
        <source>Trying it on a passage of Stet’s own. This takes a minute or two…</source>
        <translation>Se está probando con un pasaje del propio Stet. Tarda uno o dos minutos…</translation>
    </message>
    <message>
        <source>Instead, try the chosen model on a passage with known faults.</source>
        <translation>En su lugar, probar el modelo elegido con un pasaje de errores conocidos.</translation>
    </message>
    <message>
        <source>“%1” is not a depth.</source>
        <translation>«%1» no es un nivel de detalle.</translation>
    </message>
    <message>
        <source>“%1” is not a way of proofreading.</source>
        <translation>«%1» no es una forma de corregir.</translation>
    </message>
    <message numerus="yes">
        <source>With discussions and the like, the review would make up to %n request(s).</source>
        <translation>
            <numerusform>Con los debates y demás, la revisión haría hasta %n petición.</numerusform>
            <numerusform>Con los debates y demás, la revisión haría hasta %n peticiones.</numerusform>
        </translation>
    </message>
    <message>
        <source>How much advice on style: light, standard or thorough.</source>
        <translation>Cuántos consejos de estilo: light, standard o thorough.</translation>
    </message>
    <message>
        <source>Ask advisors who reached their limit for new points.</source>
        <translation>Pedir observaciones nuevas a los asesores que llegaron a su límite.</translation>
    </message>
    <message>
        <source>How the Proofreader reads: batch or copy-edit.</source>
        <translation>Cómo lee el corrector: batch o copy-edit.</translation>
    </message>
    <message>
        <source>Give --more for new points.</source>
        <translation>Indique --more para obtener observaciones nuevas.</translation>
    </message>
    <message>
        <source>See also “%1”</source>
        <translation>Véase también «%1»</translation>
    </message>
    <message>
        <source>a comma</source>
        <translation>una coma</translation>
    </message>
    <message>
        <source>a question mark</source>
        <translation>un signo de interrogación</translation>
    </message>
    <message>
        <source>a semicolon</source>
        <translation>un punto y coma</translation>
    </message>
    <message>
        <source>a full stop</source>
        <translation>un punto</translation>
    </message>
    <message>
        <source>“%1” looks like a misspelling of “%2”.</source>
        <translation>«%1» parece una errata por «%2».</translation>
    </message>
    <message>
        <source>“%1” is a word, but “%2” seems to be the one that you mean.</source>
        <translation>«%1» existe, pero parece que quiere decir «%2».</translation>
    </message>
    <message>
        <source>The rest of the sentence calls for “%2”, not “%1”.</source>
        <translation>El resto de la frase pide «%2», no «%1».</translation>
    </message>
    <message>
        <source>The words beside it take “%2”, not “%1”.</source>
        <translation>Las palabras vecinas piden «%2», no «%1».</translation>
    </message>
    <message>
        <source>Check the apostrophe: the sense seems to be “%1”.</source>
        <translation>Revise el apóstrofo: el sentido parece ser «%1».</translation>
    </message>
    <message>
        <source>“%1” takes a capital here.</source>
        <translation>«%1» lleva mayúscula aquí.</translation>
    </message>
    <message>
        <source>The sentence goes on, so “%1” takes no capital.</source>
        <translation>La frase continúa, así que «%1» no lleva mayúscula.</translation>
    </message>
    <message>
        <source>Used like this, it is written “%1”.</source>
        <translation>Usado así, se escribe «%1».</translation>
    </message>
    <message>
        <source>The word “%1” seems to be missing.</source>
        <translation>Parece que falta la palabra «%1».</translation>
    </message>
    <message>
        <source>The sentence has no place for this “%1”.</source>
        <translation>Este «%1» sobra en la frase.</translation>
    </message>
    <message>
        <source>“%1” stands twice.</source>
        <translation>«%1» aparece dos veces.</translation>
    </message>
    <message>
        <source>This needs %1.</source>
        <translation>Aquí hace falta %1.</translation>
    </message>
    <message>
        <source>This comma parts words that belong together.</source>
        <translation>Esta coma separa palabras que van juntas.</translation>
    </message>
    <message>
        <source>This needs %1, not %2.</source>
        <translation>Aquí hace falta %1, no %2.</translation>
    </message>
    <message>
        <source>Grammar</source>
        <translation>Gramática</translation>
    </message>
    <message>
        <source>Choice of words</source>
        <translation>Elección de palabras</translation>
    </message>
    <message>
        <source>Rhythm</source>
        <translation>Cadencia</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>Claridad</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>Diálogo</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personajes</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>The model did not copy what it was given, so the Proofreader read with the panel instead.</source>
        <translation>El modelo no copió lo que se le dio, así que el corrector leyó junto con el panel.</translation>
    </message>
    <message numerus="yes">
        <source>The model did not copy %Ln short passage(s), which only the built-in checks have read.</source>
        <translation>
            <numerusform>El modelo no copió %Ln pasaje breve, que solo han leído las comprobaciones integradas.</numerusform>
            <numerusform>El modelo no copió %Ln pasajes breves, que solo han leído las comprobaciones integradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whole paragraph</source>
        <translation>Todo el párrafo</translation>
    </message>
    <message>
        <source>Whole scene</source>
        <translation>Toda la escena</translation>
    </message>
    <message>
        <source>The Proofreader is copy-editing</source>
        <translation>El corrector lee frase a frase</translation>
    </message>
    <message>
        <source>%1 reached the limit on notes, and may have more to say.</source>
        <translation>Límite de notas alcanzado; quizá haya más que decir: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 words (about %2 tokens, in up to %n request(s)) will be read by %3 on this computer, which may take a long time.</source>
        <translation>
            <numerusform>%3 leerá %1 palabras (unos %2 tokens, en hasta %n petición) en este equipo, lo que puede tardar mucho.</numerusform>
            <numerusform>%3 leerá %1 palabras (unos %2 tokens, en hasta %n peticiones) en este equipo, lo que puede tardar mucho.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 words (about %2 tokens, in up to %n request(s)) will be sent to %3 at %4.</source>
        <translation>
            <numerusform>Se enviarán %1 palabras (unos %2 tokens, en hasta %n petición) a %3 en %4.</numerusform>
            <numerusform>Se enviarán %1 palabras (unos %2 tokens, en hasta %n peticiones) a %3 en %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>found %1 of %2 errors</source>
        <translation>encontró %1 de %2 errores</translation>
    </message>
    <message numerus="yes">
        <source>%n false alarm(s)</source>
        <translation>
            <numerusform>%n falsa alarma</numerusform>
            <numerusform>%n falsas alarmas</numerusform>
        </translation>
    </message>
    <message>
        <source>stopped after a minute and a half</source>
        <translation>detenido tras un minuto y medio</translation>
    </message>
    <message numerus="yes">
        <source>about %Ln minute(s) for %L1 words</source>
        <translation>
            <numerusform>cerca de %Ln minuto para %L1 palabras</numerusform>
            <numerusform>unos %Ln minutos para %L1 palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>Good for proofreading. It follows the panel’s instructions, so it is worth asking for advice too.</source>
        <translation>Sirve para corregir. Sigue las instrucciones del panel, así que también vale la pena pedirle consejo.</translation>
    </message>
    <message>
        <source>Good for proofreading, by copy-editing. As one of the panel it is slow on this computer, so advice on style will be a long wait.</source>
        <translation>Sirve para corregir frase a frase. Como parte del panel es lento en este equipo, así que los consejos de estilo tardarán mucho.</translation>
    </message>
    <message>
        <source>Good for proofreading, by copy-editing. It missed plain errors as one of the panel, so expect little of its advice on style.</source>
        <translation>Sirve para corregir frase a frase. Como parte del panel pasó por alto errores claros, así que espere poco de sus consejos de estilo.</translation>
    </message>
    <message>
        <source>It finds too little to be of much use. Try a larger model; the built-in checks run with any.</source>
        <translation>Encuentra demasiado poco para ser útil. Pruebe un modelo mayor; las comprobaciones integradas funcionan con cualquiera.</translation>
    </message>
    <message>
        <source>With the panel</source>
        <translation>Con el panel</translation>
    </message>
    <message>
        <source>Copy-editing</source>
        <translation>Frase a frase</translation>
    </message>
    <message>
        <source>The server takes no schema for “%1”, so Stet asks for the form in words and checks each reply.</source>
        <translation>El servidor no admite esquemas para «%1», así que Stet pide la forma con palabras y comprueba cada respuesta.</translation>
    </message>
    <message>
        <source>This Ollama keeps “%1” to a schema only if it thinks first, which is slow. Ollama 0.31.2 or later does not need that.</source>
        <translation>Este Ollama solo ajusta «%1» a un esquema si piensa primero, lo que es lento. Ollama 0.31.2 o posterior no lo necesita.</translation>
    </message>
    <message>
        <source>The server rejects some options for “%1”, so Stet leaves them out: %2.</source>
        <translation>El servidor rechaza algunas opciones para «%1», así que Stet las omite: %2.</translation>
    </message>
    <message>
        <source>The workspace’s ID holds a space or a character that no ID has.</source>
        <translation>El ID del espacio de trabajo contiene un espacio o un carácter que ningún ID tiene.</translation>
    </message>
    <message>
        <source>The API key is not tied to a workspace, and none is given.</source>
        <translation>La clave de API no está ligada a un espacio de trabajo, y no se ha indicado ninguno.</translation>
    </message>
    <message>
        <source>Anthropic did not accept the workspace.</source>
        <translation>Anthropic no aceptó el espacio de trabajo.</translation>
    </message>
    <message>
        <source>Copy its ID from the Claude Console, and give it under “Choose a model” or in ANTHROPIC_WORKSPACE_ID.</source>
        <translation>Copie su ID de la Claude Console e indíquelo en «Elegir un modelo» o en ANTHROPIC_WORKSPACE_ID.</translation>
    </message>
    <message>
        <source>Close other programs, or choose a smaller model.</source>
        <translation>Cierre otros programas o elija un modelo más pequeño.</translation>
    </message>
    <message>
        <source>The server has no tools for “%1”, so Stet chooses what it reads.</source>
        <translation>El servidor no tiene herramientas para «%1», así que Stet elige lo que lee.</translation>
    </message>
    <message>
        <source>A discussion lacks the reply of %1.</source>
        <translation>En un debate falta la respuesta de %1.</translation>
    </message>
    <message>
        <source>Strong models, paid for by use. The text that you review is sent to %1, and Stet asks before it first does so. Make an API key at %2.</source>
        <translation>Modelos potentes, de pago por uso. El texto que revisas se envía a %1, y Stet pregunta antes de hacerlo por primera vez. Crea una clave de API en %2.</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>En este equipo</translation>
    </message>
    <message>
        <source>Free and private. Ollama, a separate program, runs a model that you download once.</source>
        <translation>Gratis y privado. Ollama, un programa aparte, ejecuta un modelo que descargas una sola vez.</translation>
    </message>
    <message>
        <source>Free, on this computer. Load a model in %1, and start its server.</source>
        <translation>Gratis, en este equipo. Cargue un modelo en %1 e inicie su servidor.</translation>
    </message>
    <message>
        <source>Another server</source>
        <translation>Otro servidor</translation>
    </message>
    <message>
        <source>Any server that speaks as OpenAI’s does.</source>
        <translation>Cualquier servidor que hable como el de OpenAI.</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Sin modelo</translation>
    </message>
    <message>
        <source>Only the built-in checks: precise rules for spelling, grammar and wordiness. They need no setting up and send nothing, but cannot judge a story or an argument.</source>
        <translation>Solo las comprobaciones integradas: reglas precisas de ortografía, gramática y verbosidad. No requieren configuración ni envían nada, pero no pueden juzgar una historia ni un argumento.</translation>
    </message>
    <message>
        <source>Embeddings (optional)</source>
        <translation>Embeddings (opcional)</translation>
    </message>
    <message>
        <source>A small extra model, run by Ollama, that compares passages by their meaning. Reviews do not use one. Leave the name empty for none.</source>
        <translation>Un pequeño modelo adicional, ejecutado por Ollama, que compara pasajes por su significado. Las revisiones no lo usan. Deja el nombre vacío para no usar ninguno.</translation>
    </message>
    <message>
        <source>A context of %L1 tokens</source>
        <translation>Un contexto de %L1 tokens</translation>
    </message>
    <message>
        <source>keeps to a schema</source>
        <translation>sigue un esquema</translation>
    </message>
    <message>
        <source>takes no schema</source>
        <translation>no admite esquemas</translation>
    </message>
    <message>
        <source>calls tools</source>
        <translation>usa herramientas</translation>
    </message>
    <message>
        <source>calls no tools</source>
        <translation>no usa herramientas</translation>
    </message>
    <message>
        <source>thinks first</source>
        <translation>piensa primero</translation>
    </message>
    <message>
        <source>slow before Ollama 0.31.2</source>
        <translation>lento antes de Ollama 0.31.2</translation>
    </message>
    <message>
        <source>gives log-probabilities</source>
        <translation>da log-probabilidades</translation>
    </message>
    <message>
        <source>gives no log-probabilities</source>
        <translation>no da log-probabilidades</translation>
    </message>
    <message>
        <source>There was room for only the key lines of %1.</source>
        <translation>Solo hubo sitio para las líneas clave de %1.</translation>
    </message>
    <message>
        <source>The book’s title.</source>
        <translation>El título del libro.</translation>
    </message>
    <message>
        <source>A word or two of it, for the head of each page.</source>
        <translation>Una o dos palabras de él, para el encabezado de cada página.</translation>
    </message>
    <message>
        <source>The author’s own name.</source>
        <translation>El nombre real del autor.</translation>
    </message>
    <message>
        <source>The name to publish under, if it is another.</source>
        <translation>El nombre con el que se publica, si es otro.</translation>
    </message>
    <message>
        <source>A line of the contact block. Give it once for each.</source>
        <translation>Una línea de los datos de contacto. Indícalo una vez por línea.</translation>
    </message>
    <message>
        <source>The book’s language, such as en-GB.</source>
        <translation>El idioma del libro, como en-GB.</translation>
    </message>
    <message>
        <source>A picture for the e-book’s cover.</source>
        <translation>Una imagen para la cubierta del libro electrónico.</translation>
    </message>
    <message>
        <source>The e-book’s ISBN or other identifier.</source>
        <translation>El ISBN u otro identificador del libro electrónico.</translation>
    </message>
    <message>
        <source>“%1” is not a language that Stet knows.</source>
        <translation>«%1» no es un idioma que Stet conozca.</translation>
    </message>
    <message>
        <source>Give its tag, such as en, en-GB or zh-Hant.</source>
        <translation>Indica su etiqueta, como en, en-GB o zh-Hant.</translation>
    </message>
    <message>
        <source>Keep a book’s title, author and cover for its exports, and print them.</source>
        <translation>Guarda el título, el autor y la cubierta de un libro para sus exportaciones, y los muestra.</translation>
    </message>
    <message>
        <source>End it in .docx, .pdf, .epub, .html or .md.</source>
        <translation>Termínalo en .docx, .pdf, .epub, .html o .md.</translation>
    </message>
    <message>
        <source>--submission is novel or story, not “%1”.</source>
        <translation>--submission es novel o story, no «%1».</translation>
    </message>
    <message>
        <source>There is no editorial letter on this text yet.</source>
        <translation>Aún no hay carta editorial sobre este texto.</translation>
    </message>
    <message>
        <source>Have one written with stet review --letter.</source>
        <translation>Pide una con stet review --letter.</translation>
    </message>
    <message>
        <source>Convert a text to Word, PDF, EPUB, HTML or Markdown.</source>
        <translation>Convierte un texto a Word, PDF, EPUB, HTML o Markdown.</translation>
    </message>
    <message>
        <source>The file to write, ending in .docx, .pdf, .epub, .html or .md; also -o.</source>
        <translation>El archivo que se escribe, terminado en .docx, .pdf, .epub, .html o .md; también -o.</translation>
    </message>
    <message>
        <source>The editorial letter, and nothing else.</source>
        <translation>La carta editorial y nada más.</translation>
    </message>
    <message>
        <source>Only these, such as 1-3 or 2,5.</source>
        <translation>Solo estos, como 1-3 o 2,5.</translation>
    </message>
    <message>
        <source>In Shunn’s format for a novel or a story.</source>
        <translation>En el formato de Shunn para novela (novel) o relato (story).</translation>
    </message>
    <message>
        <source>In Courier instead of Times.</source>
        <translation>En Courier en vez de Times.</translation>
    </message>
    <message>
        <source>A project becomes a new book, so it goes with neither --onto nor --track-changes.</source>
        <translation>Un proyecto se convierte en un libro nuevo, así que no admite --onto ni --track-changes.</translation>
    </message>
    <message>
        <source>There is no folder to write to.</source>
        <translation>No hay carpeta en la que escribir.</translation>
    </message>
    <message>
        <source>Convert a Word or RTF file, or a Scrivener or novelWriter project, to Markdown with notes.</source>
        <translation>Convierte un archivo Word o RTF, o un proyecto de Scrivener o novelWriter, a Markdown con notas.</translation>
    </message>
    <message>
        <source>The Markdown file to write, or the folder for a project; also -o.</source>
        <translation>El archivo Markdown que se escribe, o la carpeta para un proyecto; también -o.</translation>
    </message>
    <message>
        <source>Genre</source>
        <translation>Género</translation>
    </message>
    <message>
        <source>(In answer to: %1)</source>
        <translation>(En respuesta a: %1)</translation>
    </message>
    <message>
        <source>Put this genre in the brief.</source>
        <translation>Pone este género en la ficha.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln open note(s)</source>
        <translation>
            <numerusform>%Ln nota abierta</numerusform>
            <numerusform>%Ln notas abiertas</numerusform>
        </translation>
    </message>
    <message>
        <source>List the stored notes and threads, without a review.</source>
        <translation>Lista las notas y los debates guardados, sin revisar.</translation>
    </message>
    <message>
        <source>Give --letter or --no-letter, not both.</source>
        <translation>Indica --letter o --no-letter, no ambos.</translation>
    </message>
    <message>
        <source>Give --new-brief to have them read again.</source>
        <translation>Indica --new-brief para que se lean de nuevo.</translation>
    </message>
    <message>
        <source>End with an editorial letter on the text as it is, however short.</source>
        <translation>Termina con una carta editorial sobre el texto tal como está, por corto que sea.</translation>
    </message>
    <message>
        <source>Read again what was read under an earlier brief.</source>
        <translation>Lee de nuevo lo que se leyó con una ficha anterior.</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1: «%2»</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>--%1 takes a name, “=” and a text, not “%2”.</source>
        <translation>--%1 lleva un nombre, «=» y un texto, no «%2».</translation>
    </message>
    <message>
        <source>Give --stored or --fresh, not both.</source>
        <translation>Indica --stored o --fresh, no ambos.</translation>
    </message>
    <message>
        <source>Have the story read, and print its people, places, facts and timeline.</source>
        <translation>Hace leer la historia y muestra sus personas, lugares, hechos y cronología.</translation>
    </message>
    <message>
        <source>Print only what is known already, and send no text.</source>
        <translation>Muestra solo lo que ya se sabe, y no envía texto.</translation>
    </message>
    <message>
        <source>Keep your own note on someone or something.</source>
        <translation>Guarda tu propio apunte sobre alguien o algo.</translation>
    </message>
    <message>
        <source>Set their other names, with commas between them.</source>
        <translation>Fija sus otros nombres, separados por comas.</translation>
    </message>
    <message>
        <source>Also called: %1</source>
        <translation>Otros nombres: %1</translation>
    </message>
    <message>
        <source>Your note: %1</source>
        <translation>Tu apunte: %1</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>The index “%1” is broken. %2</source>
        <translation>El índice «%1» está dañado. %2</translation>
    </message>
    <message>
        <source>Until it is mended, the files are in the order of their names.</source>
        <translation>Hasta que se arregle, los archivos van en el orden de sus nombres.</translation>
    </message>
    <message>
        <source>The folder is not there, or cannot be read.</source>
        <translation>La carpeta no existe o no se puede leer.</translation>
    </message>
    <message>
        <source>It holds more than %L1 files, which is the limit for a book.</source>
        <translation>Contiene más de %L1 archivos, que es el límite de un libro.</translation>
    </message>
    <message>
        <source>Open the book’s own folder.</source>
        <translation>Abre la carpeta propia del libro.</translation>
    </message>
    <message>
        <source>“%1” leads outside the book’s folder, so it was not opened.</source>
        <translation>«%1» lleva fuera de la carpeta del libro, así que no se abrió.</translation>
    </message>
    <message>
        <source>“%1” is still syncing.</source>
        <translation>«%1» aún se está sincronizando.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Falta «%1».</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>The new order cannot be saved until it is mended.</source>
        <translation>El orden nuevo no se puede guardar hasta que se arregle.</translation>
    </message>
    <message>
        <source>Another program has changed the book’s index.</source>
        <translation>Otro programa ha cambiado el índice del libro.</translation>
    </message>
    <message>
        <source>It holds no chapters in Markdown or plain text.</source>
        <translation>No contiene capítulos en Markdown ni en texto sin formato.</translation>
    </message>
    <message>
        <source>“%1” is there already.</source>
        <translation>«%1» ya existe.</translation>
    </message>
    <message>
        <source>The folder “%1” could not be made.</source>
        <translation>No se pudo crear la carpeta «%1».</translation>
    </message>
    <message>
        <source>“%1” is not a picture.</source>
        <translation>«%1» no es una imagen.</translation>
    </message>
    <message>
        <source>A cover is a JPEG, PNG or GIF file.</source>
        <translation>Una cubierta es un archivo JPEG, PNG o GIF.</translation>
    </message>
    <message>
        <source>There is no chapter “%1”.</source>
        <translation>No hay ningún capítulo «%1».</translation>
    </message>
    <message>
        <source>The text has %1.</source>
        <translation>El texto tiene %1.</translation>
    </message>
    <message>
        <source>Chapter %1 comes before the start of its range.</source>
        <translation>El capítulo %1 va antes del inicio de su intervalo.</translation>
    </message>
    <message>
        <source>“%1” does not name chapters.</source>
        <translation>«%1» no indica capítulos.</translation>
    </message>
    <message>
        <source>Write them as 1-3, or as 1,4,7.</source>
        <translation>Escríbelos como 1-3 o como 1,4,7.</translation>
    </message>
    <message>
        <source>A screenplay has a layout of its own, and is sent in that.</source>
        <translation>Un guion tiene su propio formato, y se envía en él.</translation>
    </message>
    <message>
        <source>Only Word and PDF have a submission’s layout, or a choice of typeface.</source>
        <translation>Solo Word y PDF tienen formato de envío o elección de letra.</translation>
    </message>
    <message>
        <source>Guessed at letters in an encoding that is not known</source>
        <translation>Se adivinaron letras en una codificación desconocida</translation>
    </message>
    <message numerus="yes">
        <source>Read %n text(s) only up to where the file is cut off</source>
        <translation>
            <numerusform>Se leyó %n texto solo hasta donde se corta el archivo</numerusform>
            <numerusform>Se leyeron %n textos solo hasta donde se corta el archivo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n file(s) that could not be read</source>
        <translation>
            <numerusform>Se omitió %n archivo que no se pudo leer</numerusform>
            <numerusform>Se omitieron %n archivos que no se pudieron leer</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out what is in the trash</source>
        <translation>Se omitió lo que hay en la papelera</translation>
    </message>
    <message numerus="yes">
        <source>Kept %n document(s) beside the manuscript, since the project leaves them out of it</source>
        <translation>
            <numerusform>Se dejó %n documento junto al manuscrito, pues el proyecto lo excluye de él</numerusform>
            <numerusform>Se dejaron %n documentos junto al manuscrito, pues el proyecto los excluye de él</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out the snapshots of earlier versions</source>
        <translation>Se omitieron las instantáneas de versiones anteriores</translation>
    </message>
    <message>
        <source>Left out keywords and custom metadata</source>
        <translation>Se omitieron las palabras clave y los metadatos propios</translation>
    </message>
    <message>
        <source>Kept placeholders as they were typed</source>
        <translation>Se conservaron los marcadores tal como se escribieron</translation>
    </message>
    <message>
        <source>Kept only the emphasis of styles that Markdown does not have</source>
        <translation>Se conservó solo el énfasis de los estilos que Markdown no tiene</translation>
    </message>
    <message>
        <source>The project seems to be open, so its latest changes may be missing</source>
        <translation>El proyecto parece estar abierto, así que pueden faltar sus últimos cambios</translation>
    </message>
    <message>
        <source>Left out hidden text</source>
        <translation>Se omitió el texto oculto</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n change(s) proposed in CriticMarkup, and kept the words from before</source>
        <translation>
            <numerusform>Se omitió %n cambio propuesto en CriticMarkup y se conservaron las palabras anteriores</numerusform>
            <numerusform>Se omitieron %n cambios propuestos en CriticMarkup y se conservaron las palabras anteriores</numerusform>
        </translation>
    </message>
    <message>
        <source>Printed math and TeX as they were typed</source>
        <translation>Se imprimieron las fórmulas y el TeX tal como se escribieron</translation>
    </message>
    <message>
        <source>Printed citations and cross-references as they were typed</source>
        <translation>Se imprimieron las citas y las referencias cruzadas tal como se escribieron</translation>
    </message>
    <message>
        <source>Left out directives for other programs</source>
        <translation>Se omitieron las directivas para otros programas</translation>
    </message>
    <message>
        <source>Kept only the words within HTML tags</source>
        <translation>Se conservaron solo las palabras dentro de las etiquetas HTML</translation>
    </message>
    <message>
        <source>Set callouts and asides as quotations</source>
        <translation>Se compusieron los recuadros y apartes como citas</translation>
    </message>
    <message numerus="yes">
        <source>Kept only the words of %n link(s) to other pages</source>
        <translation>
            <numerusform>Se conservaron solo las palabras de %n enlace a otras páginas</numerusform>
            <numerusform>Se conservaron solo las palabras de %n enlaces a otras páginas</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out these fields of the front matter</source>
        <translation>Se omitieron estos campos de la cabecera</translation>
    </message>
    <message>
        <source>Printed what may be reminders to yourself</source>
        <translation>Se imprimió lo que podrían ser recordatorios para ti</translation>
    </message>
    <message>
        <source>Named no author, since the book’s details have none</source>
        <translation>No se nombró al autor, pues no consta en los datos del libro</translation>
    </message>
    <message>
        <source>Gave no way to reach the author, since the book’s details have no contact</source>
        <translation>No se indicó cómo contactar con el autor, pues no consta en los datos del libro</translation>
    </message>
    <message>
        <source>Named no language, since the book’s details have none</source>
        <translation>No se indicó el idioma, pues no consta en los datos del libro</translation>
    </message>
    <message numerus="yes">
        <source>Found no description, for readers who cannot see, of %n picture(s)</source>
        <translation>
            <numerusform>No se halló descripción, para lectores que no ven, de %n imagen</numerusform>
            <numerusform>No se halló descripción, para lectores que no ven, de %n imágenes</numerusform>
        </translation>
    </message>
    <message>
        <source>A letter on “%1”</source>
        <translation>Carta sobre «%1»</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Hecho: %1</translation>
    </message>
    <message>
        <source>It is too large: the limit is %L1 documents.</source>
        <translation>Es demasiado grande: el límite es de %L1 documentos.</translation>
    </message>
    <message>
        <source>It is too large: the limit for the pictures in its text is %1 MB.</source>
        <translation>Es demasiado grande: el límite para las imágenes de su texto es de %1 MB.</translation>
    </message>
    <message>
        <source>Name a new folder for the book.</source>
        <translation>Indica una carpeta nueva para el libro.</translation>
    </message>
    <message>
        <source>The folder that is to hold “%1” does not exist.</source>
        <translation>La carpeta que debe contener «%1» no existe.</translation>
    </message>
    <message>
        <source>“%1” is inside the project, which is to stay as it is.</source>
        <translation>«%1» está dentro del proyecto, que debe quedar como está.</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be made.</source>
        <translation>No se puede crear la carpeta «%1».</translation>
    </message>
    <message>
        <source>Not compiled</source>
        <translation>Sin compilar</translation>
    </message>
    <message>
        <source>It is nested more than %1 levels deep.</source>
        <translation>Tiene más de %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>It holds no Scrivener or novelWriter project.</source>
        <translation>No contiene ningún proyecto de Scrivener ni de novelWriter.</translation>
    </message>
    <message>
        <source>It is in novelWriter’s format “%1”, and Stet reads 1.5 and 1.6.</source>
        <translation>Está en el formato «%1» de novelWriter, y Stet lee 1.5 y 1.6.</translation>
    </message>
    <message>
        <source>Unpack it, and import the folder.</source>
        <translation>Descomprímelo e importa la carpeta.</translation>
    </message>
    <message>
        <source>It lies outside the project.</source>
        <translation>Está fuera del proyecto.</translation>
    </message>
    <message>
        <source>It is missing or damaged.</source>
        <translation>Falta o está dañado.</translation>
    </message>
    <message>
        <source>It is not in the format of Scrivener 3.</source>
        <translation>No está en el formato de Scrivener 3.</translation>
    </message>
    <message>
        <source>Open it once in Scrivener 3, which converts older projects.</source>
        <translation>Ábrelo una vez en Scrivener 3, que convierte los proyectos antiguos.</translation>
    </message>
    <message>
        <source>It is too large: the limit is %L1 XML elements.</source>
        <translation>Es demasiado grande: el límite es de %L1 elementos XML.</translation>
    </message>
    <message>
        <source>It is damaged at line %1.</source>
        <translation>Está dañado en la línea %1.</translation>
    </message>
    <message>
        <source>It is not in Rich Text Format (.rtf).</source>
        <translation>No está en formato de texto enriquecido (.rtf).</translation>
    </message>
    <message>
        <source>It is too large: the limit is %1 MB unpacked.</source>
        <translation>Es demasiado grande: el límite es de %1 MB sin comprimir.</translation>
    </message>
    <message>
        <source>There is not enough memory to pack the file.</source>
        <translation>No hay memoria suficiente para empaquetar el archivo.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>A conflict between two versions has not been settled.</source>
        <translation>Hay un conflicto sin resolver entre dos versiones.</translation>
    </message>
    <message>
        <source>The index cannot hold this order as it is written.</source>
        <translation>El índice, tal como está escrito, no puede guardar este orden.</translation>
    </message>
    <message>
        <source>Undo the change, or give each entry a line of its own in the index.</source>
        <translation>Deshaz el cambio o pon cada entrada del índice en su propia línea.</translation>
    </message>
    <message>
        <source>A link is not closed.</source>
        <translation>Hay un enlace sin cerrar.</translation>
    </message>
    <message>
        <source>The list is too long</source>
        <translation>La lista es demasiado larga</translation>
    </message>
    <message>
        <source>There is no list called “%1”.</source>
        <translation>No hay ninguna lista llamada «%1».</translation>
    </message>
    <message>
        <source>Appendices</source>
        <translation>Apéndices</translation>
    </message>
    <message>
        <source>As a whole</source>
        <translation>En conjunto</translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>El comienzo</translation>
    </message>
    <message>
        <source>The ending</source>
        <translation>El final</translation>
    </message>
    <message>
        <source>A plan for revision</source>
        <translation>Un plan de revisión</translation>
    </message>
    <message>
        <source>A model wrote this from the advisors’ notes on each section. It has not read the text in one piece.</source>
        <translation>Un modelo escribió esto a partir de las notas de los asesores sobre cada sección. No ha leído el texto de corrido.</translation>
    </message>
    <message>
        <source>A model wrote this after reading the whole text in one piece, with the advisors’ notes.</source>
        <translation>Un modelo escribió esto tras leer todo el texto de una vez, con las notas de los asesores.</translation>
    </message>
    <message>
        <source>The text is too long for this model to read in one piece. It wrote this from every chapter’s summary, the opening, the ending and the advisors’ notes.</source>
        <translation>El texto es demasiado largo para que este modelo lo lea de una vez. Escribió esto a partir del resumen de cada capítulo, el comienzo, el final y las notas de los asesores.</translation>
    </message>
    <message>
        <source>The text is too long for this model to read in one piece. It wrote this from the chapters’ summaries, shortened to fit, the opening, the ending and the advisors’ notes.</source>
        <translation>El texto es demasiado largo para que este modelo lo lea de una vez. Escribió esto a partir de los resúmenes acortados de los capítulos, el comienzo, el final y las notas de los asesores.</translation>
    </message>
    <message numerus="yes">
        <source>Key sentences stood in for the summaries of %n chapter(s).</source>
        <translation>
            <numerusform>Unas frases clave sustituyeron al resumen de %n capítulo.</numerusform>
            <numerusform>Unas frases clave sustituyeron a los resúmenes de %n capítulos.</numerusform>
        </translation>
    </message>
    <message>
        <source>It was cut off at the model’s limit.</source>
        <translation>Se cortó en el límite del modelo.</translation>
    </message>
    <message>
        <source>You have changed a little of the text since.</source>
        <translation>Has cambiado un poco el texto desde entonces.</translation>
    </message>
    <message>
        <source>Not all of the story’s facts could be compared. %1</source>
        <translation>No se pudieron comparar todos los hechos de la historia. %1</translation>
    </message>
    <message>
        <source>Small models are often wrong about contradictions, and this one has not had its trial.</source>
        <translation>Los modelos pequeños suelen equivocarse con las contradicciones, y este no ha hecho su prueba.</translation>
    </message>
    <message>
        <source>An editorial letter needs a model.</source>
        <translation>Una carta editorial necesita un modelo.</translation>
    </message>
    <message>
        <source>In its trial this model could not tell a contradiction from a change, so the Continuity Editor did not read.</source>
        <translation>En su prueba, este modelo no distinguió una contradicción de un cambio, así que el Editor de continuidad no leyó.</translation>
    </message>
    <message>
        <source>Choose a larger model, or compare the facts yourself on the Story page.</source>
        <translation>Elige un modelo más grande o compara tú los hechos en la página Historia.</translation>
    </message>
    <message>
        <source>Elsewhere: “%1”</source>
        <translation>En otro lugar: «%1»</translation>
    </message>
    <message>
        <source>%1 has: “%2”</source>
        <translation>%1 dice: «%2»</translation>
    </message>
    <message>
        <source>The selection is private, and is not sent to a model.</source>
        <translation>La selección es privada y no se envía a ningún modelo.</translation>
    </message>
    <message>
        <source>Select some prose, or let models read private comments in Preferences.</source>
        <translation>Selecciona algo de prosa o permite en Preferencias que los modelos lean los comentarios privados.</translation>
    </message>
    <message numerus="yes">
        <source>%n section(s) of the story could not be read.</source>
        <translation>
            <numerusform>No se pudo leer %n sección de la historia.</numerusform>
            <numerusform>No se pudieron leer %n secciones de la historia.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have changed these words since.</source>
        <translation>Has cambiado estas palabras desde entonces.</translation>
    </message>
    <message>
        <source>Show More (%L1 left)</source>
        <translation>Mostrar más (quedan %L1)</translation>
    </message>
    <message>
        <source>The Continuity Editor is comparing passages</source>
        <translation>El Editor de continuidad está comparando pasajes</translation>
    </message>
    <message numerus="yes">
        <source>The notes on %n section(s) were given under an earlier brief, and have been kept.</source>
        <translation>
            <numerusform>Las notas de %n sección se dieron con una ficha anterior y se han conservado.</numerusform>
            <numerusform>Las notas de %n secciones se dieron con una ficha anterior y se han conservado.</numerusform>
        </translation>
    </message>
    <message>
        <source>Held: it would change “%1”, which is not prose.</source>
        <translation>Retenido: cambiaría «%1», que no es prosa.</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lugares</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Cosas</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Sucesos</translation>
    </message>
    <message>
        <source>No model has read the story yet. This is the cast that Stet found, with your own notes.</source>
        <translation>Ningún modelo ha leído aún la historia. Este es el reparto que encontró Stet, con tus propios apuntes.</translation>
    </message>
    <message>
        <source>Read by %1, which may be mistaken.</source>
        <translation>Leída por %1, que puede equivocarse.</translation>
    </message>
    <message numerus="yes">
        <source>Read by %1, except for %n new or changed section(s).</source>
        <translation>
            <numerusform>Leída por %1, salvo %n sección nueva o cambiada.</numerusform>
            <numerusform>Leída por %1, salvo %n secciones nuevas o cambiadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the story, section %1 of %2</source>
        <translation>Leyendo la historia, sección %1 de %2</translation>
    </message>
    <message>
        <source>Reading the story</source>
        <translation>Leyendo la historia</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>En %1: %2</translation>
    </message>
    <message>
        <source>your correction</source>
        <translation>tu corrección</translation>
    </message>
    <message>
        <source>Before a book was joined into this file</source>
        <translation>Antes de unir un libro en este archivo</translation>
    </message>
    <message>
        <source>Chapter 1</source>
        <translation>Capítulo 1</translation>
    </message>
    <message numerus="yes">
        <source>The manuscript has %Ln file(s).</source>
        <translation>
            <numerusform>El manuscrito tiene %Ln archivo.</numerusform>
            <numerusform>El manuscrito tiene %Ln archivos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The folder also holds %Ln other document(s).</source>
        <translation>
            <numerusform>La carpeta contiene además %Ln documento más.</numerusform>
            <numerusform>La carpeta contiene además %Ln documentos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Contradictions: %1 of %2 judged rightly, which is enough for the Continuity Editor.</source>
        <translation>Contradicciones: %1 de %2 bien juzgadas, suficiente para el Editor de continuidad.</translation>
    </message>
    <message>
        <source>Contradictions: %1 of %2 judged rightly, too near chance. The Continuity Editor will not read with this model.</source>
        <translation>Contradicciones: %1 de %2 bien juzgadas, demasiado cerca del azar. El Editor de continuidad no leerá con este modelo.</translation>
    </message>
    <message>
        <source>No thesaurus for %1 is installed.</source>
        <translation>No hay ningún diccionario de sinónimos instalado para %1.</translation>
    </message>
    <message>
        <source>Install its MyThes thesaurus.</source>
        <translation>Instala su diccionario de sinónimos MyThes.</translation>
    </message>
    <message>
        <source>The thesaurus %1 cannot be read: its first line should name its encoding.</source>
        <translation>No se puede leer el diccionario de sinónimos %1: su primera línea debería indicar su codificación.</translation>
    </message>
    <message>
        <source>Added: “%1”</source>
        <translation>Añadido: «%1»</translation>
    </message>
    <message>
        <source>Or: %1</source>
        <translation>O bien: %1</translation>
    </message>
    <message>
        <source>Ask for up to two more versions in the same call.</source>
        <translation>Pedir hasta dos versiones más en la misma llamada.</translation>
    </message>
    <message>
        <source>Another program may have it open. %1</source>
        <translation>Puede que otro programa lo tenga abierto. %1</translation>
    </message>
    <message>
        <source>Windows does not allow that name.</source>
        <translation>Windows no admite ese nombre.</translation>
    </message>
    <message>
        <source>The model made up a source or a statistic (“%1”), so its rewrite cannot be applied.</source>
        <translation>El modelo se ha inventado una fuente o una estadística («%1»), así que su reescritura no se puede aplicar.</translation>
    </message>
    <message>
        <source>If it is real, give it in your instruction.</source>
        <translation>Si es real, inclúyela en tu instrucción.</translation>
    </message>
    <message>
        <source>%1 · edited since</source>
        <translation>%1 · editado desde entonces</translation>
    </message>
</context>
<context>
    <name>stet::Transcript</name>
    <message>
        <source>Conversation</source>
        <translation>Conversación</translation>
    </message>
    <message>
        <source>Ask about a scene, a character or the pace.</source>
        <translation>Pregunta por una escena, un personaje o el ritmo.</translation>
    </message>
    <message>
        <source>Each quotation in an answer is checked against your text, and links to it. Nothing here changes your words.</source>
        <translation>Cada cita de una respuesta se coteja con tu texto y enlaza con él. Nada de aquí cambia tus palabras.</translation>
    </message>
    <message>
        <source>No evidence was found</source>
        <translation>No se encontraron pruebas</translation>
    </message>
    <message>
        <source>The text has: “%1”</source>
        <translation>El texto dice: «%1»</translation>
    </message>
    <message>
        <source>These words are not in your text.</source>
        <translation>Estas palabras no están en tu texto.</translation>
    </message>
    <message>
        <source>Go to these words</source>
        <translation>Ir a estas palabras</translation>
    </message>
    <message>
        <source>%1 (key lines)</source>
        <translation>%1 (líneas clave)</translation>
    </message>
    <message numerus="yes">
        <source>The model now gets its own summary in place of the %n question(s) above.</source>
        <translation>
            <numerusform>El modelo recibe ahora su propio resumen en lugar de %n pregunta de arriba.</numerusform>
            <numerusform>El modelo recibe ahora su propio resumen en lugar de %n preguntas de arriba.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model now gets only key sentences from the %n question(s) above.</source>
        <translation>
            <numerusform>El modelo recibe ahora solo oraciones clave de %n pregunta de arriba.</numerusform>
            <numerusform>El modelo recibe ahora solo oraciones clave de %n preguntas de arriba.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the evidence</source>
        <translation>Mostrar las pruebas</translation>
    </message>
    <message>
        <source>Hide the evidence</source>
        <translation>Ocultar las pruebas</translation>
    </message>
    <message>
        <source>Show the summary</source>
        <translation>Mostrar el resumen</translation>
    </message>
    <message>
        <source>Hide the summary</source>
        <translation>Ocultar el resumen</translation>
    </message>
</context>
<context>
    <name>stet::TrialPanel</name>
    <message>
        <source>Try This Model</source>
        <translation>Probar este modelo</translation>
    </message>
    <message>
        <source>reads with the panel, in one request</source>
        <translation>lee con el panel, en una petición</translation>
    </message>
    <message>
        <source>copy-edits, a few sentences at a time</source>
        <translation>corrige unas pocas frases cada vez</translation>
    </message>
    <message>
        <source>Has it proofread a short passage of Stet’s own, with known errors</source>
        <translation>Le hace corregir un pasaje breve del propio Stet, con errores conocidos</translation>
    </message>
    <message>
        <source>The &amp;Proofreader</source>
        <translation>El &amp;corrector</translation>
    </message>
    <message>
        <source>Trying it on a passage of Stet’s own. This takes a minute or two…</source>
        <translation>Se está probando con un pasaje del propio Stet. Tarda uno o dos minutos…</translation>
    </message>
</context>
<context>
    <name>stet::ViewMenu</name>
    <message>
        <source>Show or Hide &amp;Outline</source>
        <translation>Mostrar u ocultar el &amp;esquema</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Show or Hide Side &amp;Panel</source>
        <translation>Mostrar u ocultar el &amp;panel lateral</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>Go to Ne&amp;xt Panel</source>
        <translation>Ir al panel &amp;siguiente</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>&amp;Focus Mode</source>
        <translation>&amp;Modo de concentración</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>Pantalla comp&amp;leta</translation>
    </message>
    <message>
        <source>F11</source>
        <translation>F11</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>Texto más &amp;grande</translation>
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
        <translation>Texto más pe&amp;queño</translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation>Ctrl+-</translation>
    </message>
    <message>
        <source>Usual Si&amp;ze</source>
        <translation>T&amp;amaño normal</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Según el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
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
        <translation>&amp;Idioma de la interfaz</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translatorcomment>This whole catalogue is model-translated. No person has checked it.</translatorcomment>
        <translation>%1 (traducido por un modelo)</translation>
    </message>
    <message>
        <source>The language changes when you next start Stet.</source>
        <translation>El idioma cambiará la próxima vez que inicies Stet.</translation>
    </message>
    <message>
        <source>Open &amp;Documents</source>
        <translation>&amp;Documentos abiertos</translation>
    </message>
    <message>
        <source>Next Do&amp;cument</source>
        <translation>D&amp;ocumento siguiente</translation>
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
        <translation>Ocultar &amp;marcas</translation>
    </message>
    <message>
        <source>Ctrl+Alt+H</source>
        <translation>Ctrl+Alt+H</translation>
    </message>
    <message>
        <source>Ind&amp;ent Paragraphs</source>
        <translation>San&amp;grar párrafos</translation>
    </message>
    <message>
        <source>Ctrl+Alt+J</source>
        <translation>Ctrl+Alt+J</translation>
    </message>
    <message>
        <source>Type&amp;writer Scrolling</source>
        <translation>Modo má&amp;quina de escribir</translation>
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
        <translation>Cancelar</translation>
    </message>
    <message numerus="yes">
        <source>Trying again in %n second(s).</source>
        <translation>
            <numerusform>Se reintentará en %n segundo.</numerusform>
            <numerusform>Se reintentará en %n segundos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::WindowSet</name>
    <message>
        <source>There is no such file yet. Saving will make it.</source>
        <translation>Ese archivo aún no existe. Se creará al guardar.</translation>
    </message>
</context>
<context>
    <name>stet::WordCount</name>
    <message>
        <source>Word &amp;Goal…</source>
        <translation>Meta de &amp;palabras…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
    <message>
        <source>%1 · goal of %L2 reached</source>
        <translation>%1 · meta de %L2 alcanzada</translation>
    </message>
    <message>
        <source>%1 · %2% of %L3</source>
        <translation>%1 · %2&#xa0;% de %L3</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s) selected</source>
        <translation>
            <numerusform>Selección: %L1 de %Ln palabra</numerusform>
            <numerusform>Selección: %L1 de %Ln palabras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s)</source>
        <translation>
            <numerusform>%L1 de %Ln palabra</numerusform>
            <numerusform>%L1 de %Ln palabras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln palabra</numerusform>
            <numerusform>%Ln palabras</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::Workspace</name>
    <message>
        <source>The tide went out at four.</source>
        <translation>La marea bajó a las cuatro.</translation>
    </message>
</context>
<context>
    <name>stet::ask::AskJob</name>
    <message>
        <source>“%1” could be any of %2. Which do you mean?</source>
        <translation>«%1» puede referirse a %2. ¿A cuál te refieres?</translation>
    </message>
    <message>
        <source>Recalling the conversation</source>
        <translation>Recordando la conversación</translation>
    </message>
    <message>
        <source>The manuscript has no “%1”. It has %2.</source>
        <translation>En el manuscrito no hay «%1». Tiene %2.</translation>
    </message>
    <message>
        <source>Writing the answer</source>
        <translation>Escribiendo la respuesta</translation>
    </message>
    <message>
        <source>The model’s answer was empty.</source>
        <translation>La respuesta del modelo estaba vacía.</translation>
    </message>
    <message>
        <source>The answer was cut off at the model’s limit.</source>
        <translation>La respuesta se cortó en el límite del modelo.</translation>
    </message>
</context>
<context>
    <name>stet::ask::GatherJob</name>
    <message>
        <source>Deciding what to read</source>
        <translation>Decidiendo qué leer</translation>
    </message>
</context>
<context>
    <name>stet::interview::StepJob</name>
    <message>
        <source>Your answers were compared by their wording alone. %1</source>
        <translation>Tus respuestas se compararon solo por su redacción. %1</translation>
    </message>
    <message>
        <source>%1 The built-in questions carry on.</source>
        <translation>%1 Se continúa con las preguntas integradas.</translation>
    </message>
</context>
<context>
    <name>stet::rewrite::DeliberationJob</name>
    <message>
        <source>The critic was not heard. %1</source>
        <translation>No se pudo oír al crítico. %1</translation>
    </message>
    <message>
        <source>The simulated reader was not heard. %1</source>
        <translation>No se pudo oír al lector simulado. %1</translation>
    </message>
    <message>
        <source>The panel was not heard. %1</source>
        <translation>No se pudo oír al panel. %1</translation>
    </message>
    <message>
        <source>The findings were not weighed, so this is the first draft. %1</source>
        <translation>No se sopesaron los hallazgos, así que este es el primer borrador. %1</translation>
    </message>
    <message>
        <source>The model gave no view for %1.</source>
        <translation>El modelo no dio la opinión de %1.</translation>
    </message>
</context>
<context>
    <name>stet::rewrite::RewriteJob</name>
    <message>
        <source>A rewrite needs a model: the built-in checks cannot write.</source>
        <translation>Para reescribir hace falta un modelo: las comprobaciones integradas no saben escribir.</translation>
    </message>
    <message>
        <source>Choose one in the window, or give --provider.</source>
        <translation>Elige uno en la ventana o indica --provider.</translation>
    </message>
    <message>
        <source>You have protected all of these words.</source>
        <translation>Has protegido todas estas palabras.</translation>
    </message>
    <message>
        <source>Select the words around them too, or lift the protection in the Brief panel.</source>
        <translation>Selecciona también las palabras de alrededor o quita la protección en la pestaña Ficha.</translation>
    </message>
    <message>
        <source>The risk could not be estimated, so Stet took the careful route. %1</source>
        <translation>No se pudo estimar el riesgo, así que Stet tomó el camino prudente. %1</translation>
    </message>
    <message>
        <source>The passage holds figures, references or protected words that must survive.</source>
        <translation>El pasaje contiene cifras, referencias o palabras protegidas que deben conservarse.</translation>
    </message>
    <message>
        <source>Stet can rework the words that are there, if you add the facts or sources yourself.</source>
        <translation>Stet puede trabajar las palabras que ya hay, si tú añades los datos o las fuentes.</translation>
    </message>
    <message>
        <source>The rewrite was cut off by the model’s output limit, so it cannot be applied.</source>
        <translation>La reescritura se cortó en el límite de salida del modelo, así que no se puede aplicar.</translation>
    </message>
    <message>
        <source>Select less.</source>
        <translation>Selecciona menos texto.</translation>
    </message>
</context>
</TS>
