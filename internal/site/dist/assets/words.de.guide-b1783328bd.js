var e=`<section id="guide" class="view" aria-labelledby="guide-title">
<header class="row wrap spread">
  <h2 id="guide-title" class="title">So wird gespielt</h2>
  <nav class="row wrap" aria-label="Teile der Hilfe">
    <a class="pill toned-blue" href="#rules">Regeln</a> <a class="pill toned-blue" href="#controls">Bedienung</a> <a class="pill toned-blue" href="#strategy">Strategie</a> <a class="pill toned-blue" href="#questions">Fragen</a>
  </nav>
</header>
<div class="opening card tiles">
  <div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Der Aufbau: Blau füllt die Reihen 1 und 2, Rot die Reihen 7 und 8."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="3" y="703" width="94" height="94"/><foreignObject class="piece blue" x="103" y="703" width="94" height="94"/><foreignObject class="piece blue" x="203" y="703" width="94" height="94"/><foreignObject class="piece blue" x="303" y="703" width="94" height="94"/><foreignObject class="piece blue" x="403" y="703" width="94" height="94"/><foreignObject class="piece blue" x="503" y="703" width="94" height="94"/><foreignObject class="piece blue" x="603" y="703" width="94" height="94"/><foreignObject class="piece blue" x="703" y="703" width="94" height="94"/><foreignObject class="piece blue" x="3" y="603" width="94" height="94"/><foreignObject class="piece blue" x="103" y="603" width="94" height="94"/><foreignObject class="piece blue" x="203" y="603" width="94" height="94"/><foreignObject class="piece blue" x="303" y="603" width="94" height="94"/><foreignObject class="piece blue" x="403" y="603" width="94" height="94"/><foreignObject class="piece blue" x="503" y="603" width="94" height="94"/><foreignObject class="piece blue" x="603" y="603" width="94" height="94"/><foreignObject class="piece blue" x="703" y="603" width="94" height="94"/><foreignObject class="piece red" x="3" y="103" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/><foreignObject class="piece red" x="203" y="103" width="94" height="94"/><foreignObject class="piece red" x="303" y="103" width="94" height="94"/><foreignObject class="piece red" x="403" y="103" width="94" height="94"/><foreignObject class="piece red" x="503" y="103" width="94" height="94"/><foreignObject class="piece red" x="603" y="103" width="94" height="94"/><foreignObject class="piece red" x="703" y="103" width="94" height="94"/><foreignObject class="piece red" x="3" y="3" width="94" height="94"/><foreignObject class="piece red" x="103" y="3" width="94" height="94"/><foreignObject class="piece red" x="203" y="3" width="94" height="94"/><foreignObject class="piece red" x="303" y="3" width="94" height="94"/><foreignObject class="piece red" x="403" y="3" width="94" height="94"/><foreignObject class="piece red" x="503" y="3" width="94" height="94"/><foreignObject class="piece red" x="603" y="3" width="94" height="94"/><foreignObject class="piece red" x="703" y="3" width="94" height="94"/></svg></div>
  <div class="stack">
    <h3>Ein Wettlauf!</h3>
    <p>Bring als Erster einen Stein auf die andere Seite des Bretts, und du gewinnst.</p>
    <h3>So geht es los</h3>
    <p>Jede Seite hat sechzehn gleiche Steine. Die blauen ziehen nach oben, die roten nach unten.</p>
    <p>Blau beginnt. Dann zieht ihr abwechselnd je einen Stein.</p>
    <p class="soft small">Felder heißen nach Buchstabe und Zahl: a1 ist hier die Ecke unten links.</p>
  </div>
</div>
<section id="rules" class="stack">
  <h3>Die Regeln</h3>
  <p class="soft">Es sind nur sieben, und du kannst jede ausprobieren. Deine Partie wartet oben auf dich.</p>
  <div class="tiles">
    <article class="exercise card stack" id="rule-step">
<h4><small class="pill toned-blue">Regel 1 von 7</small> Vorwärts ziehen</h4>
<p>Ein Stein geht ein Feld vorwärts auf ein leeres Feld. Er geht nie rückwärts oder zur Seite, und er springt nie.</p>
<div class="try" data-id="step" data-fen="8/5p2/8/8/8/3P4/8/8 w - - 0 1" data-name="Probier es aus: Vorwärts ziehen" data-marked="d4" data-marked-as="guide.mark.goal">
<div class="try-speaker"><p>Tippe auf den blauen Stein, dann auf das Feld direkt vor ihm.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Blau: d3. Rot: f7. Markiert: d4."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><rect class="marked" x="307" y="407" width="86" height="86"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="303" y="503" width="94" height="94"/><foreignObject class="piece red" x="503" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-diagonal">
<h4><small class="pill toned-blue">Regel 2 von 7</small> Oder schräg ziehen</h4>
<p>Vorwärts heißt auch schräg vorwärts, nach links oder rechts. Ein Stein hat also bis zu drei Felder zur Wahl.</p>
<div class="try" data-id="diagonal" data-fen="8/1p6/8/8/4P3/8/8/8 w - - 0 1" data-name="Probier es aus: Oder schräg ziehen" data-marked="d5 f5" data-marked-as="guide.mark.goal">
<div class="try-speaker"><p>Zieh schräg, nach links oder nach rechts.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Blau: e4. Rot: b7. Markiert: d5, f5."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><rect class="marked" x="307" y="307" width="86" height="86"/><rect class="marked" x="507" y="307" width="86" height="86"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="403" y="403" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-capture">
<h4><small class="pill toned-blue">Regel 3 von 7</small> Schräg schlagen</h4>
<p>Steht ein gegnerischer Stein ein Feld schräg vor deinem? Zieh auf sein Feld, um ihn zu schlagen. Er ist für den Rest der Partie raus.</p>
<div class="try" data-id="capture" data-fen="8/1p4p1/8/4p3/3P4/8/8/8 w - - 0 1" data-name="Probier es aus: Schräg schlagen">
<div class="try-speaker"><p>Schlag den roten Stein, der deinem am nächsten ist.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Blau: d4. Rot: e5, b7, g7."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="303" y="403" width="94" height="94"/><foreignObject class="piece red" x="403" y="303" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/><foreignObject class="piece red" x="603" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-blocked">
<h4><small class="pill toned-blue">Regel 4 von 7</small> Nie geradeaus schlagen</h4>
<p>Den Stein direkt vor dir kannst du nicht schlagen, und er dich auch nicht. Schräg ziehen kannst du trotzdem.</p>
<div class="try" data-id="blocked" data-fen="8/2p5/8/4p3/4P3/8/8/8 w - - 0 1" data-name="Probier es aus: Nie geradeaus schlagen">
<div class="try-speaker"><p>Versuch, den Stein direkt vor dir zu schlagen. Finde dann einen Weg an ihm vorbei.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Blau: e4. Rot: e5, c7."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="403" y="403" width="94" height="94"/><foreignObject class="piece red" x="403" y="303" width="94" height="94"/><foreignObject class="piece red" x="203" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-choice">
<h4><small class="pill toned-blue">Regel 5 von 7</small> Schlagen ist freiwillig</h4>
<p>Wenn du dran bist, musst du ziehen, aber nicht schlagen. Manchmal ist Weitergehen besser.</p>
<div class="try" data-id="choice" data-fen="8/1p6/2p5/3P4/8/8/8/8 w - - 0 1" data-name="Probier es aus: Schlagen ist freiwillig">
<div class="try-speaker"><p>Du könntest schlagen, aber Rot würde zurückschlagen. Geh lieber vorbei.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Blau: d5. Rot: c6, b7."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="303" y="303" width="94" height="94"/><foreignObject class="piece red" x="203" y="203" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-far-row">
<h4><small class="pill toned-blue">Regel 6 von 7</small> Zielreihe erreichen und gewinnen</h4>
<p>Deine Grundreihe ist unten, die Zielreihe oben. Zieh oder schlag auf die Zielreihe, und du gewinnst sofort.</p>
<div class="try" data-id="far-row" data-fen="5p2/5P2/1p6/7p/8/2P5/8/8 w - - 0 1" data-name="Probier es aus: Zielreihe erreichen und gewinnen" data-marked="a8 b8 c8 d8 e8 f8 g8 h8" data-marked-as="guide.mark.far-row">
<div class="try-speaker"><p>Gewinne in einem Zug: Erreiche die markierte Reihe.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Blau: f7, c3. Rot: f8, b6, h5. Markiert: a8, b8, c8, d8, e8, f8, g8, h8."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><rect class="marked" x="7" y="7" width="86" height="86"/><rect class="marked" x="107" y="7" width="86" height="86"/><rect class="marked" x="207" y="7" width="86" height="86"/><rect class="marked" x="307" y="7" width="86" height="86"/><rect class="marked" x="407" y="7" width="86" height="86"/><rect class="marked" x="507" y="7" width="86" height="86"/><rect class="marked" x="607" y="7" width="86" height="86"/><rect class="marked" x="707" y="7" width="86" height="86"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="503" y="103" width="94" height="94"/><foreignObject class="piece blue" x="203" y="503" width="94" height="94"/><foreignObject class="piece red" x="503" y="3" width="94" height="94"/><foreignObject class="piece red" x="103" y="203" width="94" height="94"/><foreignObject class="piece red" x="703" y="303" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-last-piece">
<h4><small class="pill toned-blue">Regel 7 von 7</small> Oder alles schlagen und gewinnen</h4>
<p>Auch wenn du den letzten Stein der anderen Seite schlägst, gewinnst du. Ein Unentschieden gibt es nicht: Eine Seite gewinnt immer.</p>
<div class="try" data-id="last-piece" data-fen="8/8/8/3p4/2P5/5P2/8/8 w - - 0 1" data-name="Probier es aus: Oder alles schlagen und gewinnen">
<div class="try-speaker"><p>Rot hat noch einen Stein. Gewinne in einem Zug.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Blau: c4, f3. Rot: d5."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="203" y="403" width="94" height="94"/><foreignObject class="piece blue" x="503" y="503" width="94" height="94"/><foreignObject class="piece red" x="303" y="303" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
    <aside class="card stack toned-gold by-chess" aria-labelledby="chess-title">
      <h4 id="chess-title">Spielst du Schach?</h4>
      <p>Diese Steine ziehen nicht ganz wie Bauern. Sie <b>dürfen schräg auf ein leeres Feld gehen</b>, und es gibt <b>keinen Doppelschritt am Anfang</b>. Auch Umwandlung, Rochade und en passant gibt es nicht.</p>
    </aside>
  </div>
</section>

<section id="controls" class="stack">
  <h3>Die Bedienung</h3>
  <dl class="facts tiles">
    <div class="card toned-gold by-pointer">
      <dt>Finger oder Maus</dt>
      <dd>Tippe auf einen deiner Steine und dann auf sein Ziel, oder schieb ihn dorthin. Ein Punkt zeigt einen Schritt, gefüllte Ecken zeigen einen Schlagzug. Überlegst du es dir anders, tippe auf einen anderen Stein – oder auf denselben, um ihn abzustellen.</dd>
    </div>
    <div class="card toned-blue by-keyboard">
      <dt>Tastatur</dt>
      <dd>Mit <kbd>Tab</kbd> kommst du zum Brett, mit den Pfeiltasten bewegst du dich darauf. <kbd>Enter</kbd> oder die <kbd>Leertaste</kbd> wählt einen Stein und dann sein Feld. <kbd>Esc</kbd> stellt den Stein wieder ab.</dd>
    </div>
    <div class="card toned-red by-opponent">
      <dt>Dein Gegner</dt>
      <dd>Spiel gegen eines der Tiere, oder wähl <b>Zu zweit</b> und teil dir dieses Gerät mit jemandem.</dd>
    </div>
    <div class="card toned-green by-buttons">
      <dt>Die Knöpfe</dt>
      <dd><b>Rückgängig</b> nimmt deinen Zug zurück, und <b>Erneut</b> spielt ihn wieder. <b>Tipp</b> hilft, wenn du nicht weiterweißt. Mit <b>Aufgeben</b> gibst du die Partie verloren. <b>Neue Partie</b> stellt die Steine neu auf.</dd>
    </div>
  </dl>
</section>

<section id="strategy" class="card stack by-course">
  <h3>Strategie</h3>
  <p>Willst du öfter gewinnen? <a href="#/learn">Der Kurs</a> zeigt dir eine Idee nach der anderen, mit Übungen und Sternen. Die Regeln, die du hier ausprobiert hast, zählen schon mit.</p>
  <p>Du kannst auch <a href="#/puzzles">ein paar Rätsel lösen</a> oder <a href="#app">wieder nach oben gehen und spielen</a>.</p>
</section>

<section id="questions" class="stack">
  <h3>Fragen und Antworten</h3>
  <div class="answers">
    <div class="card stack">
      <h4>Wie gewinne ich?</h4>
      <p>Bring vor der Gegenseite einen Stein auf die Zielreihe oder schlag alle gegnerischen Steine. Beides beendet die Partie sofort.</p>
    </div>
    <div class="card stack">
      <h4>Wie bediene ich das Spiel?</h4>
      <p>Tippe oder klicke auf einen deiner Steine und dann auf eins der Felder, die aufleuchten. Du kannst den Stein auch mit Finger oder Maus verschieben oder die Pfeiltasten und Enter benutzen. Eine neue Partie setzt das Spiel zurück und stellt alle Steine wieder auf.</p>
    </div>
    <div class="card stack example">
      <h4>Gibt es ein Beispiel?</h4>
      <p>Dieser blaue Stein auf c3 hat drei Züge. Er kann geradeaus nach c4 gehen, schräg auf das leere Feld b4 gehen oder schräg auf d4 schlagen.</p>
      <div class="try-board"><svg class="diagram" viewBox="0 0 400 400" role="img" aria-label="Ein blauer Stein auf c3 kann nach b4 oder c4 gehen oder einen roten Stein auf d4 schlagen."><path class="dark" d="M100 50H400M0 150H400M100 250H400M0 350H400"/><rect class="chosen" x="103" y="203" width="94" height="94"/><rect class="step" x="35" y="135" width="30" height="30" rx="15"/><rect class="step" x="135" y="135" width="30" height="30" rx="15"/><rect class="capture" x="203" y="103" width="94" height="94"/><text x="5 5 5 5" y="22 122 222 322">5432</text><text x="82 182 282 382" y="393">bcde</text><foreignObject class="piece blue" x="103" y="203" width="94" height="94"/><foreignObject class="piece red" x="203" y="103" width="94" height="94"/></svg></div>
    </div>
    <div class="card stack">
      <h4>Welchen Fehler sollte ich vermeiden?</h4>
      <p>Verlass dich nicht aufs Blockieren. Direkt vor einem gegnerischen Stein zu stehen stoppt ihn nicht, denn er kann um dich herumgehen. Bewache die Felder, auf die er ziehen will, und lass ein paar Steine auf deiner Grundreihe.</p>
    </div>
    <div class="card stack">
      <h4>Welche Regeln und Grenzen gelten hier?</h4>
      <p>Das Brett hat 8×8 Felder, jede Seite sechzehn Steine. Steine gehen ein Feld vorwärts und schlagen schräg. Es gibt keine Umwandlung, keine Rochade und kein Onlinespiel. Du brauchst keinen Download und kein Konto, und deine Partie wird in diesem Browser gespeichert. Gewonnene Partien werden nur zum Spaß gezählt: Es gibt dafür weder Geld noch Preise.</p>
    </div>
    <div class="card stack">
      <h4>Wie viele können mitspielen?</h4>
      <p>Spiel allein gegen eines der Tiere oder abwechselnd mit jemandem an diesem Gerät. Online spielen geht nicht.</p>
    </div>
    <div class="card stack">
      <h4>Darf ich schräg ziehen, ohne zu schlagen?</h4>
      <p>Ja. Du darfst in jedem Zug schräg vorwärts auf ein leeres Feld gehen.</p>
    </div>
    <div class="card stack">
      <h4>Darf ich geradeaus schlagen?</h4>
      <p>Nein. Für einen geraden Schritt muss das Feld leer sein. Geschlagen wird immer schräg.</p>
    </div>
    <div class="card stack">
      <h4>Muss ich schlagen?</h4>
      <p>Nein. Du darfst stattdessen jeden anderen erlaubten Zug machen.</p>
    </div>
  </div>
</section>

</section>
`;export{e as default};
