var e=`<section id="guide" class="view" aria-labelledby="guide-title">
<header class="row wrap spread">
  <h2 id="guide-title" class="title">Como jogar</h2>
  <nav class="row wrap" aria-label="Partes do guia">
    <a class="pill toned-blue" href="#rules">Regras</a> <a class="pill toned-blue" href="#controls">Controles</a> <a class="pill toned-blue" href="#strategy">Estratégia</a> <a class="pill toned-blue" href="#questions">Perguntas</a>
  </nav>
</header>
<div class="opening card tiles">
  <div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="A posição inicial: o Azul ocupa as fileiras 1 e 2, e o Vermelho, as fileiras 7 e 8."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="3" y="703" width="94" height="94"/><foreignObject class="piece blue" x="103" y="703" width="94" height="94"/><foreignObject class="piece blue" x="203" y="703" width="94" height="94"/><foreignObject class="piece blue" x="303" y="703" width="94" height="94"/><foreignObject class="piece blue" x="403" y="703" width="94" height="94"/><foreignObject class="piece blue" x="503" y="703" width="94" height="94"/><foreignObject class="piece blue" x="603" y="703" width="94" height="94"/><foreignObject class="piece blue" x="703" y="703" width="94" height="94"/><foreignObject class="piece blue" x="3" y="603" width="94" height="94"/><foreignObject class="piece blue" x="103" y="603" width="94" height="94"/><foreignObject class="piece blue" x="203" y="603" width="94" height="94"/><foreignObject class="piece blue" x="303" y="603" width="94" height="94"/><foreignObject class="piece blue" x="403" y="603" width="94" height="94"/><foreignObject class="piece blue" x="503" y="603" width="94" height="94"/><foreignObject class="piece blue" x="603" y="603" width="94" height="94"/><foreignObject class="piece blue" x="703" y="603" width="94" height="94"/><foreignObject class="piece red" x="3" y="103" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/><foreignObject class="piece red" x="203" y="103" width="94" height="94"/><foreignObject class="piece red" x="303" y="103" width="94" height="94"/><foreignObject class="piece red" x="403" y="103" width="94" height="94"/><foreignObject class="piece red" x="503" y="103" width="94" height="94"/><foreignObject class="piece red" x="603" y="103" width="94" height="94"/><foreignObject class="piece red" x="703" y="103" width="94" height="94"/><foreignObject class="piece red" x="3" y="3" width="94" height="94"/><foreignObject class="piece red" x="103" y="3" width="94" height="94"/><foreignObject class="piece red" x="203" y="3" width="94" height="94"/><foreignObject class="piece red" x="303" y="3" width="94" height="94"/><foreignObject class="piece red" x="403" y="3" width="94" height="94"/><foreignObject class="piece red" x="503" y="3" width="94" height="94"/><foreignObject class="piece red" x="603" y="3" width="94" height="94"/><foreignObject class="piece red" x="703" y="3" width="94" height="94"/></svg></div>
  <div class="stack">
    <h3>É uma corrida!</h3>
    <p>Leve uma peça ao outro lado do tabuleiro primeiro, e você vence.</p>
    <h3>Como começa</h3>
    <p>Cada lado tem dezesseis peças iguais. As azuis sobem e as vermelhas descem.</p>
    <p>O Azul começa. Depois, os lados se revezam, movendo uma peça por vez.</p>
    <p class="soft small">O nome de cada casa tem uma letra e um número: aqui, a1 é o canto de baixo, à esquerda.</p>
  </div>
</div>
<section id="rules" class="stack">
  <h3>As regras</h3>
  <p class="soft">São só sete, e você pode testar cada uma. Sua partida espera lá em cima.</p>
  <div class="tiles">
    <article class="exercise card stack" id="rule-step">
<h4><small class="pill toned-blue">Regra 1 de 7</small> Um passo à frente</h4>
<p>A peça avança uma casa, para uma casa vazia. Ela nunca anda para trás nem para o lado, e nunca pula.</p>
<div class="try" data-id="step" data-fen="8/5p2/8/8/8/3P4/8/8 w - - 0 1" data-name="Tente: Um passo à frente" data-marked="d4" data-marked-as="guide.mark.goal">
<div class="try-speaker"><p>Toque na peça azul e depois na casa bem à frente dela.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Azul: d3. Vermelho: f7. Em destaque: d4."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><rect class="marked" x="307" y="407" width="86" height="86"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="303" y="503" width="94" height="94"/><foreignObject class="piece red" x="503" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-diagonal">
<h4><small class="pill toned-blue">Regra 2 de 7</small> Ou avance na diagonal</h4>
<p>Avançar também pode ser na diagonal, para a esquerda ou a direita. Assim, cada peça tem até três casas para escolher.</p>
<div class="try" data-id="diagonal" data-fen="8/1p6/8/8/4P3/8/8/8 w - - 0 1" data-name="Tente: Ou avance na diagonal" data-marked="d5 f5" data-marked-as="guide.mark.goal">
<div class="try-speaker"><p>Avance na diagonal, para a esquerda ou a direita.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Azul: e4. Vermelho: b7. Em destaque: d5, f5."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><rect class="marked" x="307" y="307" width="86" height="86"/><rect class="marked" x="507" y="307" width="86" height="86"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="403" y="403" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-capture">
<h4><small class="pill toned-blue">Regra 3 de 7</small> Capture na diagonal</h4>
<p>Há uma peça inimiga uma casa à frente da sua, na diagonal? Vá para a casa dela para capturá-la. Ela fica fora até o fim da partida.</p>
<div class="try" data-id="capture" data-fen="8/1p4p1/8/4p3/3P4/8/8/8 w - - 0 1" data-name="Tente: Capture na diagonal">
<div class="try-speaker"><p>Capture a peça vermelha mais perto da sua.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Azul: d4. Vermelho: e5, b7, g7."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="303" y="403" width="94" height="94"/><foreignObject class="piece red" x="403" y="303" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/><foreignObject class="piece red" x="603" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-blocked">
<h4><small class="pill toned-blue">Regra 4 de 7</small> Nunca se captura em linha reta</h4>
<p>Você não pode capturar a peça bem à sua frente, e ela não pode capturar você. Ainda dá para ir na diagonal.</p>
<div class="try" data-id="blocked" data-fen="8/2p5/8/4p3/4P3/8/8/8 w - - 0 1" data-name="Tente: Nunca se captura em linha reta">
<div class="try-speaker"><p>Veja se dá para capturar a peça bem à frente. Depois, ache um jeito de passar.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Azul: e4. Vermelho: e5, c7."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="403" y="403" width="94" height="94"/><foreignObject class="piece red" x="403" y="303" width="94" height="94"/><foreignObject class="piece red" x="203" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-choice">
<h4><small class="pill toned-blue">Regra 5 de 7</small> Capturar é escolha sua</h4>
<p>Na sua vez, você tem de jogar, mas não precisa capturar. Às vezes, é melhor seguir em frente.</p>
<div class="try" data-id="choice" data-fen="8/1p6/2p5/3P4/8/8/8/8 w - - 0 1" data-name="Tente: Capturar é escolha sua">
<div class="try-speaker"><p>Você poderia capturar, mas o Vermelho recapturaria. Passe direto.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Azul: d5. Vermelho: c6, b7."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="303" y="303" width="94" height="94"/><foreignObject class="piece red" x="203" y="203" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-far-row">
<h4><small class="pill toned-blue">Regra 6 de 7</small> Vença chegando à última fileira</h4>
<p>Sua base fica embaixo, e a última fileira, em cima. Chegue à última fileira, andando ou capturando, e você vence na hora.</p>
<div class="try" data-id="far-row" data-fen="5p2/5P2/1p6/7p/8/2P5/8/8 w - - 0 1" data-name="Tente: Vença chegando à última fileira" data-marked="a8 b8 c8 d8 e8 f8 g8 h8" data-marked-as="guide.mark.far-row">
<div class="try-speaker"><p>Vença em um lance: chegue à fileira marcada.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Azul: f7, c3. Vermelho: f8, b6, h5. Em destaque: a8, b8, c8, d8, e8, f8, g8, h8."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><rect class="marked" x="7" y="7" width="86" height="86"/><rect class="marked" x="107" y="7" width="86" height="86"/><rect class="marked" x="207" y="7" width="86" height="86"/><rect class="marked" x="307" y="7" width="86" height="86"/><rect class="marked" x="407" y="7" width="86" height="86"/><rect class="marked" x="507" y="7" width="86" height="86"/><rect class="marked" x="607" y="7" width="86" height="86"/><rect class="marked" x="707" y="7" width="86" height="86"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="503" y="103" width="94" height="94"/><foreignObject class="piece blue" x="203" y="503" width="94" height="94"/><foreignObject class="piece red" x="503" y="3" width="94" height="94"/><foreignObject class="piece red" x="103" y="203" width="94" height="94"/><foreignObject class="piece red" x="703" y="303" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-last-piece">
<h4><small class="pill toned-blue">Regra 7 de 7</small> Ou vença capturando tudo</h4>
<p>Se capturar a última peça do outro lado, você também vence. Não há empate: em toda partida alguém vence.</p>
<div class="try" data-id="last-piece" data-fen="8/8/8/3p4/2P5/5P2/8/8 w - - 0 1" data-name="Tente: Ou vença capturando tudo">
<div class="try-speaker"><p>Resta uma peça vermelha. Vença em um lance.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Azul: c4, f3. Vermelho: d5."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="203" y="403" width="94" height="94"/><foreignObject class="piece blue" x="503" y="503" width="94" height="94"/><foreignObject class="piece red" x="303" y="303" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
    <aside class="card stack toned-gold by-chess" aria-labelledby="chess-title">
      <h4 id="chess-title">Você joga xadrez?</h4>
      <p>Estas peças não são bem peões. Elas <b>podem ir na diagonal para uma casa vazia</b>, e <b>não há passo duplo inicial</b>. Também não há promoção, roque nem en passant.</p>
    </aside>
  </div>
</section>

<section id="controls" class="stack">
  <h3>Os controles</h3>
  <dl class="facts tiles">
    <div class="card toned-gold by-pointer">
      <dt>Toque ou mouse</dt>
      <dd>Toque numa peça sua e depois na casa de destino, ou arraste-a até lá. Um ponto indica um passo, e cantos preenchidos indicam uma captura. Toque em outra peça se mudar de ideia, ou na mesma para soltá-la.</dd>
    </div>
    <div class="card toned-blue by-keyboard">
      <dt>Teclado</dt>
      <dd>Aperte <kbd>Tab</kbd> para chegar ao tabuleiro e as setas para andar por ele. <kbd>Enter</kbd> ou <kbd>Espaço</kbd> escolhe uma peça e, depois, a casa de destino. <kbd>Esc</kbd> solta a peça.</dd>
    </div>
    <div class="card toned-red by-opponent">
      <dt>Seu adversário</dt>
      <dd>Jogue contra um dos animais, ou escolha <b>Dois jogadores</b> e divida este aparelho com alguém.</dd>
    </div>
    <div class="card toned-green by-buttons">
      <dt>Os botões</dt>
      <dd><b>Desfazer</b> volta seu lance, e <b>Refazer</b> o joga de novo. <b>Dica</b> ajuda quando você empaca. <b>Desistir</b> entrega a partida. <b>Nova partida</b> arruma as peças outra vez.</dd>
    </div>
  </dl>
</section>

<section id="strategy" class="card stack by-course">
  <h3>Estratégia</h3>
  <p>Quer vencer mais partidas? <a href="#/learn">O curso</a> ensina uma ideia de cada vez, com exercícios e estrelas. As regras que você testou aqui já contam.</p>
  <p>Você também pode <a href="#/puzzles">resolver alguns desafios</a> ou <a href="#app">voltar lá para cima e jogar</a>.</p>
</section>

<section id="questions" class="stack">
  <h3>Perguntas e respostas</h3>
  <div class="answers">
    <div class="card stack">
      <h4>Como eu venço?</h4>
      <p>Chegue primeiro com uma peça à última fileira ou capture todas as peças inimigas. Nos dois casos, a partida acaba na hora.</p>
    </div>
    <div class="card stack">
      <h4>Como funcionam os controles?</h4>
      <p>Toque ou clique numa peça sua e depois numa das casas que se acendem. Você também pode arrastar, ou usar as setas e Enter. Começar uma nova partida reinicia o jogo e põe todas as peças no lugar.</p>
    </div>
    <div class="card stack example">
      <h4>Posso ver um exemplo?</h4>
      <p>Esta peça azul em c3 tem três lances. Ela pode ir reto para c4, ir na diagonal para b4, que está vazia, ou capturar na diagonal em d4.</p>
      <div class="try-board"><svg class="diagram" viewBox="0 0 400 400" role="img" aria-label="Uma peça azul em c3 pode ir para b4 ou c4, ou capturar uma peça vermelha em d4."><path class="dark" d="M100 50H400M0 150H400M100 250H400M0 350H400"/><rect class="chosen" x="103" y="203" width="94" height="94"/><rect class="step" x="35" y="135" width="30" height="30" rx="15"/><rect class="step" x="135" y="135" width="30" height="30" rx="15"/><rect class="capture" x="203" y="103" width="94" height="94"/><text x="5 5 5 5" y="22 122 222 322">5432</text><text x="82 182 282 382" y="393">bcde</text><foreignObject class="piece blue" x="103" y="203" width="94" height="94"/><foreignObject class="piece red" x="203" y="103" width="94" height="94"/></svg></div>
    </div>
    <div class="card stack">
      <h4>Que erro devo evitar?</h4>
      <p>Não confie no bloqueio. Ficar bem na frente de uma peça inimiga não a detém, porque ela pode contornar você. Vigie as casas para onde ela quer ir e mantenha algumas peças na sua base.</p>
    </div>
    <div class="card stack">
      <h4>Quais são as regras e os limites aqui?</h4>
      <p>O tabuleiro é 8×8, com dezesseis peças de cada lado. As peças avançam uma casa e capturam na diagonal. Não há promoção, roque nem jogo online. Você não precisa baixar nada nem criar conta, e sua partida fica salva neste navegador. O placar de vitórias é só por diversão: não vale dinheiro nem prêmios.</p>
    </div>
    <div class="card stack">
      <h4>Quantas pessoas podem jogar?</h4>
      <p>Jogue contra um dos animais, ou reveze com alguém neste aparelho. Não há jogo on-line.</p>
    </div>
    <div class="card stack">
      <h4>Posso andar na diagonal sem capturar?</h4>
      <p>Sim. Sempre que for sua vez, você pode avançar na diagonal para uma casa vazia.</p>
    </div>
    <div class="card stack">
      <h4>Posso capturar em linha reta?</h4>
      <p>Não. O passo reto precisa de uma casa vazia. As capturas são sempre na diagonal.</p>
    </div>
    <div class="card stack">
      <h4>É obrigatório capturar?</h4>
      <p>Não. Você pode fazer qualquer outro lance permitido.</p>
    </div>
  </div>
</section>

</section>
`;export{e as default};
