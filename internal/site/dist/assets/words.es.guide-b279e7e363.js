var a=`<section id="guide" class="view" aria-labelledby="guide-title">
<header class="row wrap spread">
  <h2 id="guide-title" class="title">Cómo jugar</h2>
  <nav class="row wrap" aria-label="Partes de la guía">
    <a class="pill toned-blue" href="#rules">Reglas</a> <a class="pill toned-blue" href="#controls">Controles</a> <a class="pill toned-blue" href="#strategy">Estrategia</a> <a class="pill toned-blue" href="#questions">Preguntas</a>
  </nav>
</header>
<div class="opening card tiles">
  <div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="La posición inicial: Azul ocupa las filas 1 y 2, y Rojo, las filas 7 y 8."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="3" y="703" width="94" height="94"/><foreignObject class="piece blue" x="103" y="703" width="94" height="94"/><foreignObject class="piece blue" x="203" y="703" width="94" height="94"/><foreignObject class="piece blue" x="303" y="703" width="94" height="94"/><foreignObject class="piece blue" x="403" y="703" width="94" height="94"/><foreignObject class="piece blue" x="503" y="703" width="94" height="94"/><foreignObject class="piece blue" x="603" y="703" width="94" height="94"/><foreignObject class="piece blue" x="703" y="703" width="94" height="94"/><foreignObject class="piece blue" x="3" y="603" width="94" height="94"/><foreignObject class="piece blue" x="103" y="603" width="94" height="94"/><foreignObject class="piece blue" x="203" y="603" width="94" height="94"/><foreignObject class="piece blue" x="303" y="603" width="94" height="94"/><foreignObject class="piece blue" x="403" y="603" width="94" height="94"/><foreignObject class="piece blue" x="503" y="603" width="94" height="94"/><foreignObject class="piece blue" x="603" y="603" width="94" height="94"/><foreignObject class="piece blue" x="703" y="603" width="94" height="94"/><foreignObject class="piece red" x="3" y="103" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/><foreignObject class="piece red" x="203" y="103" width="94" height="94"/><foreignObject class="piece red" x="303" y="103" width="94" height="94"/><foreignObject class="piece red" x="403" y="103" width="94" height="94"/><foreignObject class="piece red" x="503" y="103" width="94" height="94"/><foreignObject class="piece red" x="603" y="103" width="94" height="94"/><foreignObject class="piece red" x="703" y="103" width="94" height="94"/><foreignObject class="piece red" x="3" y="3" width="94" height="94"/><foreignObject class="piece red" x="103" y="3" width="94" height="94"/><foreignObject class="piece red" x="203" y="3" width="94" height="94"/><foreignObject class="piece red" x="303" y="3" width="94" height="94"/><foreignObject class="piece red" x="403" y="3" width="94" height="94"/><foreignObject class="piece red" x="503" y="3" width="94" height="94"/><foreignObject class="piece red" x="603" y="3" width="94" height="94"/><foreignObject class="piece red" x="703" y="3" width="94" height="94"/></svg></div>
  <div class="stack">
    <h3>¡Es una carrera!</h3>
    <p>Lleva una ficha al otro lado del tablero antes que tu rival, y ganas.</p>
    <h3>Así se empieza</h3>
    <p>Cada bando tiene dieciséis fichas iguales. Las azules suben y las rojas bajan.</p>
    <p>Empieza Azul. Luego se juega por turnos, moviendo una ficha cada vez.</p>
    <p class="soft small">Las casillas se nombran con una letra y un número: aquí, a1 es la esquina de abajo a la izquierda.</p>
  </div>
</div>
<section id="rules" class="stack">
  <h3>Las reglas</h3>
  <p class="soft">Son solo siete, y puedes probarlas todas. Tu partida te espera arriba.</p>
  <div class="tiles">
    <article class="exercise card stack" id="rule-step">
<h4><small class="pill toned-blue">Regla 1 de 7</small> Da un paso adelante</h4>
<p>Una ficha avanza un paso, a una casilla vacía. Nunca va hacia atrás ni de lado, y nunca salta.</p>
<div class="try" data-id="step" data-fen="8/5p2/8/8/8/3P4/8/8 w - - 0 1" data-name="Prueba: Da un paso adelante" data-marked="d4" data-marked-as="guide.mark.goal">
<div class="try-speaker"><p>Toca la ficha azul y luego la casilla que tiene justo delante.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Azul: d3. Rojo: f7. Casillas marcadas: d4."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><rect class="marked" x="307" y="407" width="86" height="86"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="303" y="503" width="94" height="94"/><foreignObject class="piece red" x="503" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-diagonal">
<h4><small class="pill toned-blue">Regla 2 de 7</small> O avanza en diagonal</h4>
<p>También se puede avanzar en diagonal, a la izquierda o a la derecha. Así, una ficha tiene hasta tres casillas para elegir.</p>
<div class="try" data-id="diagonal" data-fen="8/1p6/8/8/4P3/8/8/8 w - - 0 1" data-name="Prueba: O avanza en diagonal" data-marked="d5 f5" data-marked-as="guide.mark.goal">
<div class="try-speaker"><p>Avanza en diagonal, a la izquierda o a la derecha.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Azul: e4. Rojo: b7. Casillas marcadas: d5, f5."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><rect class="marked" x="307" y="307" width="86" height="86"/><rect class="marked" x="507" y="307" width="86" height="86"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="403" y="403" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-capture">
<h4><small class="pill toned-blue">Regla 3 de 7</small> Captura en diagonal</h4>
<p>¿Hay una ficha rival a un paso por delante de la tuya, en diagonal? Mueve a su casilla para capturarla. Queda fuera el resto de la partida.</p>
<div class="try" data-id="capture" data-fen="8/1p4p1/8/4p3/3P4/8/8/8 w - - 0 1" data-name="Prueba: Captura en diagonal">
<div class="try-speaker"><p>Captura la ficha roja más cercana a la tuya.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Azul: d4. Rojo: e5, b7, g7."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="303" y="403" width="94" height="94"/><foreignObject class="piece red" x="403" y="303" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/><foreignObject class="piece red" x="603" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-blocked">
<h4><small class="pill toned-blue">Regla 4 de 7</small> Nunca se captura de frente</h4>
<p>No puedes capturar la ficha que tienes justo delante, ni ella a ti. Pero sí puedes avanzar en diagonal.</p>
<div class="try" data-id="blocked" data-fen="8/2p5/8/4p3/4P3/8/8/8 w - - 0 1" data-name="Prueba: Nunca se captura de frente">
<div class="try-speaker"><p>Mira si puedes capturar la ficha de enfrente. Luego busca cómo pasar.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Azul: e4. Rojo: e5, c7."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="403" y="403" width="94" height="94"/><foreignObject class="piece red" x="403" y="303" width="94" height="94"/><foreignObject class="piece red" x="203" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-choice">
<h4><small class="pill toned-blue">Regla 5 de 7</small> Tú decides si capturas</h4>
<p>En tu turno debes mover, pero no tienes que capturar. A veces es mejor seguir adelante.</p>
<div class="try" data-id="choice" data-fen="8/1p6/2p5/3P4/8/8/8/8 w - - 0 1" data-name="Prueba: Tú decides si capturas">
<div class="try-speaker"><p>Podrías capturar, pero Rojo te recapturaría. Mejor pasa de largo.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Azul: d5. Rojo: c6, b7."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="303" y="303" width="94" height="94"/><foreignObject class="piece red" x="203" y="203" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-far-row">
<h4><small class="pill toned-blue">Regla 6 de 7</small> Gana llegando a la última fila</h4>
<p>Tu fila de casa está abajo, y la última fila, arriba. Llega a la última fila, con un paso o una captura, y ganas al instante.</p>
<div class="try" data-id="far-row" data-fen="5p2/5P2/1p6/7p/8/2P5/8/8 w - - 0 1" data-name="Prueba: Gana llegando a la última fila" data-marked="a8 b8 c8 d8 e8 f8 g8 h8" data-marked-as="guide.mark.far-row">
<div class="try-speaker"><p>Gana en una jugada: llega a la fila marcada.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Azul: f7, c3. Rojo: f8, b6, h5. Casillas marcadas: a8, b8, c8, d8, e8, f8, g8, h8."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><rect class="marked" x="7" y="7" width="86" height="86"/><rect class="marked" x="107" y="7" width="86" height="86"/><rect class="marked" x="207" y="7" width="86" height="86"/><rect class="marked" x="307" y="7" width="86" height="86"/><rect class="marked" x="407" y="7" width="86" height="86"/><rect class="marked" x="507" y="7" width="86" height="86"/><rect class="marked" x="607" y="7" width="86" height="86"/><rect class="marked" x="707" y="7" width="86" height="86"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="503" y="103" width="94" height="94"/><foreignObject class="piece blue" x="203" y="503" width="94" height="94"/><foreignObject class="piece red" x="503" y="3" width="94" height="94"/><foreignObject class="piece red" x="103" y="203" width="94" height="94"/><foreignObject class="piece red" x="703" y="303" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-last-piece">
<h4><small class="pill toned-blue">Regla 7 de 7</small> O gana capturándolo todo</h4>
<p>Si capturas la última ficha del rival, también ganas. No hay empates: en cada partida gana alguien.</p>
<div class="try" data-id="last-piece" data-fen="8/8/8/3p4/2P5/5P2/8/8 w - - 0 1" data-name="Prueba: O gana capturándolo todo">
<div class="try-speaker"><p>A Rojo le queda una ficha. Gana en una jugada.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Azul: c4, f3. Rojo: d5."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="203" y="403" width="94" height="94"/><foreignObject class="piece blue" x="503" y="503" width="94" height="94"/><foreignObject class="piece red" x="303" y="303" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
    <aside class="card stack toned-gold by-chess" aria-labelledby="chess-title">
      <h4 id="chess-title">¿Juegas al ajedrez?</h4>
      <p>Estas fichas no son exactamente peones. <b>Pueden avanzar en diagonal a una casilla vacía</b> y <b>no hay doble paso inicial</b>. Tampoco hay coronación, enroque ni captura al paso.</p>
    </aside>
  </div>
</section>

<section id="controls" class="stack">
  <h3>Los controles</h3>
  <dl class="facts tiles">
    <div class="card toned-gold by-pointer">
      <dt>Pantalla táctil o ratón</dt>
      <dd>Toca una de tus fichas y luego su destino, o arrástrala hasta allí. Un punto indica un paso, y las esquinas rellenas, una captura. Toca otra ficha si cambias de idea, o la misma para soltarla.</dd>
    </div>
    <div class="card toned-blue by-keyboard">
      <dt>Teclado</dt>
      <dd>Pulsa <kbd>Tab</kbd> para llegar al tablero y las flechas para recorrerlo. <kbd>Enter</kbd> o <kbd>Espacio</kbd> elige una ficha y luego su casilla. <kbd>Esc</kbd> suelta la ficha.</dd>
    </div>
    <div class="card toned-red by-opponent">
      <dt>Tu rival</dt>
      <dd>Juega contra uno de los animales, o elige <b>Dos jugadores</b> y comparte este dispositivo.</dd>
    </div>
    <div class="card toned-green by-buttons">
      <dt>Los botones</dt>
      <dd><b>Deshacer</b> retira tu jugada y <b>Rehacer</b> la repite. <b>Pista</b> te ayuda si no sabes cómo seguir. <b>Abandonar</b> da la partida por perdida. <b>Otra partida</b> vuelve a colocar las fichas.</dd>
    </div>
  </dl>
</section>

<section id="strategy" class="card stack by-course">
  <h3>Estrategia</h3>
  <p>¿Quieres ganar más partidas? <a href="#/learn">El curso</a> enseña las ideas de una en una, con ejercicios y estrellas. Las reglas que probaste aquí ya cuentan.</p>
  <p>También puedes <a href="#/puzzles">resolver unos puzles</a> o <a href="#app">volver arriba y jugar</a>.</p>
</section>

<section id="questions" class="stack">
  <h3>Preguntas y respuestas</h3>
  <div class="answers">
    <div class="card stack">
      <h4>¿Cómo se gana?</h4>
      <p>Lleva una ficha a la última fila antes que tu rival, o captura todas sus fichas. En ambos casos, la partida termina de inmediato.</p>
    </div>
    <div class="card stack">
      <h4>¿Cómo funcionan los controles?</h4>
      <p>Toca o haz clic en una de tus fichas y luego en una de las casillas que se iluminan. También puedes arrastrar, o usar las flechas y Enter. Empezar una partida nueva reinicia el juego y devuelve cada ficha a su lugar.</p>
    </div>
    <div class="card stack example">
      <h4>¿Puedo ver un ejemplo?</h4>
      <p>Esta ficha azul de c3 tiene tres jugadas. Puede avanzar de frente a c4, ir en diagonal a b4, que está vacía, o capturar en diagonal en d4.</p>
      <div class="try-board"><svg class="diagram" viewBox="0 0 400 400" role="img" aria-label="Una ficha azul en c3 puede ir a b4 o c4, o capturar una ficha roja en d4."><path class="dark" d="M100 50H400M0 150H400M100 250H400M0 350H400"/><rect class="chosen" x="103" y="203" width="94" height="94"/><rect class="step" x="35" y="135" width="30" height="30" rx="15"/><rect class="step" x="135" y="135" width="30" height="30" rx="15"/><rect class="capture" x="203" y="103" width="94" height="94"/><text x="5 5 5 5" y="22 122 222 322">5432</text><text x="82 182 282 382" y="393">bcde</text><foreignObject class="piece blue" x="103" y="203" width="94" height="94"/><foreignObject class="piece red" x="203" y="103" width="94" height="94"/></svg></div>
    </div>
    <div class="card stack">
      <h4>¿Qué error debo evitar?</h4>
      <p>No confíes en un bloqueo. Ponerte justo delante de una ficha rival no la frena, porque puede rodearte. Vigila las casillas a las que quiere ir y deja algunas fichas en tu fila de casa.</p>
    </div>
    <div class="card stack">
      <h4>¿Qué reglas y límites hay aquí?</h4>
      <p>El tablero es de 8×8, con dieciséis fichas por bando. Las fichas avanzan una casilla y capturan en diagonal. No hay coronación, enroque ni juego en línea. No necesitas descargar nada ni tener cuenta, y tu partida se guarda en este navegador. El marcador de partidas ganadas es solo por diversión: no da dinero ni premios.</p>
    </div>
    <div class="card stack">
      <h4>¿Cuántas personas pueden jugar?</h4>
      <p>Juega contra uno de los animales, o por turnos con alguien en este dispositivo. No hay juego en línea.</p>
    </div>
    <div class="card stack">
      <h4>¿Puedo mover en diagonal sin capturar?</h4>
      <p>Sí. En cualquier turno puedes avanzar en diagonal a una casilla vacía.</p>
    </div>
    <div class="card stack">
      <h4>¿Puedo capturar de frente?</h4>
      <p>No. Para avanzar de frente, la casilla debe estar vacía. Las capturas siempre son en diagonal.</p>
    </div>
    <div class="card stack">
      <h4>¿Es obligatorio capturar?</h4>
      <p>No. Puedes hacer cualquier otra jugada válida.</p>
    </div>
  </div>
</section>

</section>
`;export{a as default};
