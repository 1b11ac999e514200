var e=`<section id="guide" class="view" aria-labelledby="guide-title">
<header class="row wrap spread">
  <h2 id="guide-title" class="title">Jak grać</h2>
  <nav class="row wrap" aria-label="Części poradnika">
    <a class="pill toned-blue" href="#rules">Zasady</a> <a class="pill toned-blue" href="#controls">Sterowanie</a> <a class="pill toned-blue" href="#strategy">Strategia</a> <a class="pill toned-blue" href="#questions">Pytania</a>
  </nav>
</header>
<div class="opening card tiles">
  <div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Ustawienie: Niebieskie zajmują rzędy 1 i 2, a Czerwone rzędy 7 i 8."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="3" y="703" width="94" height="94"/><foreignObject class="piece blue" x="103" y="703" width="94" height="94"/><foreignObject class="piece blue" x="203" y="703" width="94" height="94"/><foreignObject class="piece blue" x="303" y="703" width="94" height="94"/><foreignObject class="piece blue" x="403" y="703" width="94" height="94"/><foreignObject class="piece blue" x="503" y="703" width="94" height="94"/><foreignObject class="piece blue" x="603" y="703" width="94" height="94"/><foreignObject class="piece blue" x="703" y="703" width="94" height="94"/><foreignObject class="piece blue" x="3" y="603" width="94" height="94"/><foreignObject class="piece blue" x="103" y="603" width="94" height="94"/><foreignObject class="piece blue" x="203" y="603" width="94" height="94"/><foreignObject class="piece blue" x="303" y="603" width="94" height="94"/><foreignObject class="piece blue" x="403" y="603" width="94" height="94"/><foreignObject class="piece blue" x="503" y="603" width="94" height="94"/><foreignObject class="piece blue" x="603" y="603" width="94" height="94"/><foreignObject class="piece blue" x="703" y="603" width="94" height="94"/><foreignObject class="piece red" x="3" y="103" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/><foreignObject class="piece red" x="203" y="103" width="94" height="94"/><foreignObject class="piece red" x="303" y="103" width="94" height="94"/><foreignObject class="piece red" x="403" y="103" width="94" height="94"/><foreignObject class="piece red" x="503" y="103" width="94" height="94"/><foreignObject class="piece red" x="603" y="103" width="94" height="94"/><foreignObject class="piece red" x="703" y="103" width="94" height="94"/><foreignObject class="piece red" x="3" y="3" width="94" height="94"/><foreignObject class="piece red" x="103" y="3" width="94" height="94"/><foreignObject class="piece red" x="203" y="3" width="94" height="94"/><foreignObject class="piece red" x="303" y="3" width="94" height="94"/><foreignObject class="piece red" x="403" y="3" width="94" height="94"/><foreignObject class="piece red" x="503" y="3" width="94" height="94"/><foreignObject class="piece red" x="603" y="3" width="94" height="94"/><foreignObject class="piece red" x="703" y="3" width="94" height="94"/></svg></div>
  <div class="stack">
    <h3>To wyścig!</h3>
    <p>Doprowadź bierkę na drugi koniec planszy przed rywalem, a wygrasz.</p>
    <h3>Jak się zaczyna</h3>
    <p>Każda strona ma szesnaście takich samych bierek. Niebieskie idą w górę, czerwone w dół.</p>
    <p>Zaczynają Niebieskie. Potem gracie na zmianę, za każdym razem jedną bierką.</p>
    <p class="soft small">Nazwa pola to litera i cyfra: a1 to tutaj lewy dolny róg.</p>
  </div>
</div>
<section id="rules" class="stack">
  <h3>Zasady</h3>
  <p class="soft">Jest ich tylko siedem i każdą możesz wypróbować. Twoja partia czeka na górze.</p>
  <div class="tiles">
    <article class="exercise card stack" id="rule-step">
<h4><small class="pill toned-blue">Zasada 1 z 7</small> Krok do przodu</h4>
<p>Bierka idzie o jedno pole do przodu, na puste pole. Nigdy nie idzie w tył ani w bok i nigdy nie skacze.</p>
<div class="try" data-id="step" data-fen="8/5p2/8/8/8/3P4/8/8 w - - 0 1" data-name="Spróbuj: Krok do przodu" data-marked="d4" data-marked-as="guide.mark.goal">
<div class="try-speaker"><p>Dotknij niebieskiej bierki, a potem pola dokładnie przed nią.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Niebieskie: d3. Czerwone: f7. Oznaczone: d4."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><rect class="marked" x="307" y="407" width="86" height="86"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="303" y="503" width="94" height="94"/><foreignObject class="piece red" x="503" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-diagonal">
<h4><small class="pill toned-blue">Zasada 2 z 7</small> Albo krok po skosie</h4>
<p>Do przodu można iść także po skosie, w lewo lub w prawo. Bierka ma więc do wyboru nawet trzy pola.</p>
<div class="try" data-id="diagonal" data-fen="8/1p6/8/8/4P3/8/8/8 w - - 0 1" data-name="Spróbuj: Albo krok po skosie" data-marked="d5 f5" data-marked-as="guide.mark.goal">
<div class="try-speaker"><p>Zrób krok po skosie, w lewo lub w prawo.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Niebieskie: e4. Czerwone: b7. Oznaczone: d5, f5."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><rect class="marked" x="307" y="307" width="86" height="86"/><rect class="marked" x="507" y="307" width="86" height="86"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="403" y="403" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-capture">
<h4><small class="pill toned-blue">Zasada 3 z 7</small> Bij po skosie</h4>
<p>Bierka przeciwnika stoi o jedno pole po skosie przed twoją? Wejdź na jej pole, by ją zbić. Nie wróci już do końca partii.</p>
<div class="try" data-id="capture" data-fen="8/1p4p1/8/4p3/3P4/8/8/8 w - - 0 1" data-name="Spróbuj: Bij po skosie">
<div class="try-speaker"><p>Zbij czerwoną bierkę, która stoi najbliżej twojej.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Niebieskie: d4. Czerwone: e5, b7, g7."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="303" y="403" width="94" height="94"/><foreignObject class="piece red" x="403" y="303" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/><foreignObject class="piece red" x="603" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-blocked">
<h4><small class="pill toned-blue">Zasada 4 z 7</small> Nigdy nie bijesz na wprost</h4>
<p>Nie możesz zbić bierki stojącej dokładnie przed tobą, a ona nie może zbić ciebie. Nadal możesz iść po skosie.</p>
<div class="try" data-id="blocked" data-fen="8/2p5/8/4p3/4P3/8/8/8 w - - 0 1" data-name="Spróbuj: Nigdy nie bijesz na wprost">
<div class="try-speaker"><p>Sprawdź, czy da się zbić bierkę na wprost. Potem znajdź sposób, by ją minąć.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Niebieskie: e4. Czerwone: e5, c7."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="403" y="403" width="94" height="94"/><foreignObject class="piece red" x="403" y="303" width="94" height="94"/><foreignObject class="piece red" x="203" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-choice">
<h4><small class="pill toned-blue">Zasada 5 z 7</small> Bicie to twój wybór</h4>
<p>Gdy twoja kolej, musisz wykonać ruch, ale nie musisz bić. Czasem lepiej iść dalej.</p>
<div class="try" data-id="choice" data-fen="8/1p6/2p5/3P4/8/8/8/8 w - - 0 1" data-name="Spróbuj: Bicie to twój wybór">
<div class="try-speaker"><p>Możesz zbić, ale Czerwone odbiją. Lepiej przejdź obok.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Niebieskie: d5. Czerwone: c6, b7."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="303" y="303" width="94" height="94"/><foreignObject class="piece red" x="203" y="203" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-far-row">
<h4><small class="pill toned-blue">Zasada 6 z 7</small> Wygraj, docierając do ostatniego rzędu</h4>
<p>Twój rząd domowy jest na dole, a ostatni rząd na górze. Wejdź do ostatniego rzędu, krokiem lub biciem, a od razu wygrasz.</p>
<div class="try" data-id="far-row" data-fen="5p2/5P2/1p6/7p/8/2P5/8/8 w - - 0 1" data-name="Spróbuj: Wygraj, docierając do ostatniego rzędu" data-marked="a8 b8 c8 d8 e8 f8 g8 h8" data-marked-as="guide.mark.far-row">
<div class="try-speaker"><p>Wygraj w jednym ruchu: dojdź do oznaczonego rzędu.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Niebieskie: f7, c3. Czerwone: f8, b6, h5. Oznaczone: a8, b8, c8, d8, e8, f8, g8, h8."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><rect class="marked" x="7" y="7" width="86" height="86"/><rect class="marked" x="107" y="7" width="86" height="86"/><rect class="marked" x="207" y="7" width="86" height="86"/><rect class="marked" x="307" y="7" width="86" height="86"/><rect class="marked" x="407" y="7" width="86" height="86"/><rect class="marked" x="507" y="7" width="86" height="86"/><rect class="marked" x="607" y="7" width="86" height="86"/><rect class="marked" x="707" y="7" width="86" height="86"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="503" y="103" width="94" height="94"/><foreignObject class="piece blue" x="203" y="503" width="94" height="94"/><foreignObject class="piece red" x="503" y="3" width="94" height="94"/><foreignObject class="piece red" x="103" y="203" width="94" height="94"/><foreignObject class="piece red" x="703" y="303" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-last-piece">
<h4><small class="pill toned-blue">Zasada 7 z 7</small> Albo wygraj, bijąc wszystko</h4>
<p>Wygrasz też, gdy zbijesz ostatnią bierkę przeciwnika. Nie ma remisów: każda partia ma zwycięzcę.</p>
<div class="try" data-id="last-piece" data-fen="8/8/8/3p4/2P5/5P2/8/8 w - - 0 1" data-name="Spróbuj: Albo wygraj, bijąc wszystko">
<div class="try-speaker"><p>Czerwonym została jedna bierka. Wygraj w jednym ruchu.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Niebieskie: c4, f3. Czerwone: d5."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="203" y="403" width="94" height="94"/><foreignObject class="piece blue" x="503" y="503" width="94" height="94"/><foreignObject class="piece red" x="303" y="303" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
    <aside class="card stack toned-gold by-chess" aria-labelledby="chess-title">
      <h4 id="chess-title">Grasz w szachy?</h4>
      <p>Te bierki to nie całkiem pionki. <b>Mogą iść po skosie na puste pole</b> i <b>nie mają podwójnego pierwszego kroku</b>. Nie ma też promocji, roszady ani bicia w przelocie.</p>
    </aside>
  </div>
</section>

<section id="controls" class="stack">
  <h3>Sterowanie</h3>
  <dl class="facts tiles">
    <div class="card toned-gold by-pointer">
      <dt>Dotyk lub mysz</dt>
      <dd>Dotknij swojej bierki, a potem pola, na które ma pójść, albo ją tam przeciągnij. Kropka oznacza krok, a wypełnione rogi bicie. Jeśli zmienisz zdanie, dotknij innej bierki. Dotknij tej samej, by ją odłożyć.</dd>
    </div>
    <div class="card toned-blue by-keyboard">
      <dt>Klawiatura</dt>
      <dd>Naciśnij <kbd>Tab</kbd>, by przejść do planszy, i poruszaj się po niej strzałkami. <kbd>Enter</kbd> lub <kbd>Spacja</kbd> wybiera bierkę, a potem pole dla niej. <kbd>Esc</kbd> odkłada bierkę.</dd>
    </div>
    <div class="card toned-red by-opponent">
      <dt>Twój przeciwnik</dt>
      <dd>Zagraj z jednym ze zwierzaków albo wybierz <b>We dwoje</b> i graj z kimś na tym urządzeniu.</dd>
    </div>
    <div class="card toned-green by-buttons">
      <dt>Przyciski</dt>
      <dd><b>Cofnij</b> cofa twój ruch, a <b>Ponów</b> wykonuje go jeszcze raz. <b>Porada</b> pomaga, gdy nie wiesz, co zrobić. <b>Poddaj</b> kończy partię twoją przegraną. <b>Nowa partia</b> ustawia bierki od nowa.</dd>
    </div>
  </dl>
</section>

<section id="strategy" class="card stack by-course">
  <h3>Strategia</h3>
  <p>Chcesz częściej wygrywać? <a href="#/learn">Kurs</a> uczy krok po kroku, z ćwiczeniami i gwiazdkami. Zasady wypróbowane tutaj już się liczą.</p>
  <p>Możesz też <a href="#/puzzles">rozwiązać kilka zadań</a> albo <a href="#app">wrócić na górę i zagrać</a>.</p>
</section>

<section id="questions" class="stack">
  <h3>Pytania i odpowiedzi</h3>
  <div class="answers">
    <div class="card stack">
      <h4>Jak wygrać?</h4>
      <p>Doprowadź bierkę do ostatniego rzędu szybciej niż przeciwnik albo zbij wszystkie jego bierki. Jedno i drugie od razu kończy partię.</p>
    </div>
    <div class="card stack">
      <h4>Jak działa sterowanie?</h4>
      <p>Dotknij swojej bierki lub ją kliknij, a potem wybierz jedno z podświetlonych pól. Możesz też przeciągać albo używać strzałek i klawisza Enter. „Nowa partia” zaczyna grę od początku i odstawia wszystkie bierki na miejsca.</p>
    </div>
    <div class="card stack example">
      <h4>Czy mogę zobaczyć przykład?</h4>
      <p>Ta niebieska bierka na c3 ma trzy ruchy. Może pójść prosto na c4, pójść po skosie na puste b4 albo zbić po skosie na d4.</p>
      <div class="try-board"><svg class="diagram" viewBox="0 0 400 400" role="img" aria-label="Niebieska bierka z c3 może pójść na b4 lub c4 albo zbić czerwoną bierkę na d4."><path class="dark" d="M100 50H400M0 150H400M100 250H400M0 350H400"/><rect class="chosen" x="103" y="203" width="94" height="94"/><rect class="step" x="35" y="135" width="30" height="30" rx="15"/><rect class="step" x="135" y="135" width="30" height="30" rx="15"/><rect class="capture" x="203" y="103" width="94" height="94"/><text x="5 5 5 5" y="22 122 222 322">5432</text><text x="82 182 282 382" y="393">bcde</text><foreignObject class="piece blue" x="103" y="203" width="94" height="94"/><foreignObject class="piece red" x="203" y="103" width="94" height="94"/></svg></div>
    </div>
    <div class="card stack">
      <h4>Jakiego błędu unikać?</h4>
      <p>Nie ufaj blokadzie. Stojąc dokładnie przed bierką przeciwnika, nie zatrzymasz jej, bo może cię ominąć. Pilnuj pól, na które chce wejść, i zostaw kilka bierek w swoim rzędzie domowym.</p>
    </div>
    <div class="card stack">
      <h4>Jakie są tu zasady i ograniczenia?</h4>
      <p>Plansza ma 8×8 pól, a każda strona szesnaście bierek. Bierki idą o jedno pole do przodu i biją po skosie. Nie ma promocji, roszady ani gry online. Nie trzeba nic pobierać ani zakładać konta, a twoja partia zapisuje się w tej przeglądarce. Bilans wygranych partii jest tylko dla zabawy: nie ma za niego pieniędzy ani nagród.</p>
    </div>
    <div class="card stack">
      <h4>Ile osób może grać?</h4>
      <p>Graj z jednym ze zwierzaków albo na zmianę z kimś na tym urządzeniu. Nie ma gry przez internet.</p>
    </div>
    <div class="card stack">
      <h4>Czy mogę iść po skosie bez bicia?</h4>
      <p>Tak. W każdym ruchu możesz pójść po skosie do przodu na puste pole.</p>
    </div>
    <div class="card stack">
      <h4>Czy mogę bić na wprost?</h4>
      <p>Nie. Krok na wprost wymaga pustego pola. Bije się zawsze po skosie.</p>
    </div>
    <div class="card stack">
      <h4>Czy muszę bić?</h4>
      <p>Nie. Możesz wykonać dowolny inny dozwolony ruch.</p>
    </div>
  </div>
</section>

</section>
`;export{e as default};
