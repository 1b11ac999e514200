var e=`<section id="guide" class="view" aria-labelledby="guide-title">
<header class="row wrap spread">
  <h2 id="guide-title" class="title">How to play</h2>
  <nav class="row wrap" aria-label="Parts of the guide">
    <a class="pill toned-blue" href="#rules">Rules</a> <a class="pill toned-blue" href="#controls">Controls</a> <a class="pill toned-blue" href="#strategy">Strategy</a> <a class="pill toned-blue" href="#questions">Questions</a>
  </nav>
</header>
<div class="opening card tiles">
  <div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="The set-up: Blue fills rows 1 and 2, and Red fills rows 7 and 8."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="3" y="703" width="94" height="94"/><foreignObject class="piece blue" x="103" y="703" width="94" height="94"/><foreignObject class="piece blue" x="203" y="703" width="94" height="94"/><foreignObject class="piece blue" x="303" y="703" width="94" height="94"/><foreignObject class="piece blue" x="403" y="703" width="94" height="94"/><foreignObject class="piece blue" x="503" y="703" width="94" height="94"/><foreignObject class="piece blue" x="603" y="703" width="94" height="94"/><foreignObject class="piece blue" x="703" y="703" width="94" height="94"/><foreignObject class="piece blue" x="3" y="603" width="94" height="94"/><foreignObject class="piece blue" x="103" y="603" width="94" height="94"/><foreignObject class="piece blue" x="203" y="603" width="94" height="94"/><foreignObject class="piece blue" x="303" y="603" width="94" height="94"/><foreignObject class="piece blue" x="403" y="603" width="94" height="94"/><foreignObject class="piece blue" x="503" y="603" width="94" height="94"/><foreignObject class="piece blue" x="603" y="603" width="94" height="94"/><foreignObject class="piece blue" x="703" y="603" width="94" height="94"/><foreignObject class="piece red" x="3" y="103" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/><foreignObject class="piece red" x="203" y="103" width="94" height="94"/><foreignObject class="piece red" x="303" y="103" width="94" height="94"/><foreignObject class="piece red" x="403" y="103" width="94" height="94"/><foreignObject class="piece red" x="503" y="103" width="94" height="94"/><foreignObject class="piece red" x="603" y="103" width="94" height="94"/><foreignObject class="piece red" x="703" y="103" width="94" height="94"/><foreignObject class="piece red" x="3" y="3" width="94" height="94"/><foreignObject class="piece red" x="103" y="3" width="94" height="94"/><foreignObject class="piece red" x="203" y="3" width="94" height="94"/><foreignObject class="piece red" x="303" y="3" width="94" height="94"/><foreignObject class="piece red" x="403" y="3" width="94" height="94"/><foreignObject class="piece red" x="503" y="3" width="94" height="94"/><foreignObject class="piece red" x="603" y="3" width="94" height="94"/><foreignObject class="piece red" x="703" y="3" width="94" height="94"/></svg></div>
  <div class="stack">
    <h3>It’s a race!</h3>
    <p>Get one of your pieces to the far side of the board first, and you win.</p>
    <h3>How it starts</h3>
    <p>You each have sixteen pieces, all alike. Blue’s go up the board, and Red’s come down.</p>
    <p>Blue goes first. Then you take turns, moving one piece each time.</p>
    <p class="soft small">Squares are named by letter and number: a1 is the bottom left corner here.</p>
  </div>
</div>
<section id="rules" class="stack">
  <h3>The rules</h3>
  <p class="soft">There are only seven, and you can try each one. Your round waits for you above.</p>
  <div class="tiles">
    <article class="exercise card stack" id="rule-step">
<h4><small class="pill toned-blue">Rule 1 of 7</small> Step forward</h4>
<p>A piece moves one square forward onto an empty square. It never goes backward or sideways, and it never jumps.</p>
<div class="try" data-id="step" data-fen="8/5p2/8/8/8/3P4/8/8 w - - 0 1" data-name="Try it: Step forward" data-marked="d4" data-marked-as="guide.mark.goal">
<div class="try-speaker"><p>Tap the Blue piece, then the square straight ahead of it.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Blue: d3. Red: f7. Marked: d4."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><rect class="marked" x="307" y="407" width="86" height="86"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="303" y="503" width="94" height="94"/><foreignObject class="piece red" x="503" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-diagonal">
<h4><small class="pill toned-blue">Rule 2 of 7</small> Or step diagonally</h4>
<p>Forward can also mean diagonally forward, to the left or the right. So a piece has up to three squares to choose from.</p>
<div class="try" data-id="diagonal" data-fen="8/1p6/8/8/4P3/8/8/8 w - - 0 1" data-name="Try it: Or step diagonally" data-marked="d5 f5" data-marked-as="guide.mark.goal">
<div class="try-speaker"><p>Step diagonally, to the left or to the right.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Blue: e4. Red: b7. Marked: d5, f5."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><rect class="marked" x="307" y="307" width="86" height="86"/><rect class="marked" x="507" y="307" width="86" height="86"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="403" y="403" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-capture">
<h4><small class="pill toned-blue">Rule 3 of 7</small> Capture diagonally</h4>
<p>Is an enemy piece one square diagonally ahead of yours? Move onto its square to capture it. It is out for the rest of the round.</p>
<div class="try" data-id="capture" data-fen="8/1p4p1/8/4p3/3P4/8/8/8 w - - 0 1" data-name="Try it: Capture diagonally">
<div class="try-speaker"><p>Capture the Red piece that is closest to yours.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Blue: d4. Red: e5, b7, g7."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="303" y="403" width="94" height="94"/><foreignObject class="piece red" x="403" y="303" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/><foreignObject class="piece red" x="603" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-blocked">
<h4><small class="pill toned-blue">Rule 4 of 7</small> Never capture straight ahead</h4>
<p>You can’t capture the piece right in front of you, and it can’t capture you. You can still step diagonally.</p>
<div class="try" data-id="blocked" data-fen="8/2p5/8/4p3/4P3/8/8/8 w - - 0 1" data-name="Try it: Never capture straight ahead">
<div class="try-speaker"><p>See if you can take the piece straight ahead. Then find a way past it.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Blue: e4. Red: e5, c7."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="403" y="403" width="94" height="94"/><foreignObject class="piece red" x="403" y="303" width="94" height="94"/><foreignObject class="piece red" x="203" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-choice">
<h4><small class="pill toned-blue">Rule 5 of 7</small> Capturing is your choice</h4>
<p>You must move on your turn, but you don’t have to capture. Sometimes walking on is better.</p>
<div class="try" data-id="choice" data-fen="8/1p6/2p5/3P4/8/8/8/8 w - - 0 1" data-name="Try it: Capturing is your choice">
<div class="try-speaker"><p>You could capture, but Red would capture you back. Walk past instead.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Blue: d5. Red: c6, b7."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="303" y="303" width="94" height="94"/><foreignObject class="piece red" x="203" y="203" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-far-row">
<h4><small class="pill toned-blue">Rule 6 of 7</small> Win by reaching the far row</h4>
<p>Your home row is at the bottom, and the far row is at the top. Step or capture onto the far row, and you win at once.</p>
<div class="try" data-id="far-row" data-fen="5p2/5P2/1p6/7p/8/2P5/8/8 w - - 0 1" data-name="Try it: Win by reaching the far row" data-marked="a8 b8 c8 d8 e8 f8 g8 h8" data-marked-as="guide.mark.far-row">
<div class="try-speaker"><p>Win in one move: reach the marked row.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Blue: f7, c3. Red: f8, b6, h5. Marked: a8, b8, c8, d8, e8, f8, g8, h8."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><rect class="marked" x="7" y="7" width="86" height="86"/><rect class="marked" x="107" y="7" width="86" height="86"/><rect class="marked" x="207" y="7" width="86" height="86"/><rect class="marked" x="307" y="7" width="86" height="86"/><rect class="marked" x="407" y="7" width="86" height="86"/><rect class="marked" x="507" y="7" width="86" height="86"/><rect class="marked" x="607" y="7" width="86" height="86"/><rect class="marked" x="707" y="7" width="86" height="86"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="503" y="103" width="94" height="94"/><foreignObject class="piece blue" x="203" y="503" width="94" height="94"/><foreignObject class="piece red" x="503" y="3" width="94" height="94"/><foreignObject class="piece red" x="103" y="203" width="94" height="94"/><foreignObject class="piece red" x="703" y="303" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-last-piece">
<h4><small class="pill toned-blue">Rule 7 of 7</small> Or win by capturing everything</h4>
<p>Capture the other side’s last piece, and you win too. There are no draws: every round has a winner.</p>
<div class="try" data-id="last-piece" data-fen="8/8/8/3p4/2P5/5P2/8/8 w - - 0 1" data-name="Try it: Or win by capturing everything">
<div class="try-speaker"><p>Red has one piece left. Win in one move.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Blue: c4, f3. Red: d5."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="203" y="403" width="94" height="94"/><foreignObject class="piece blue" x="503" y="503" width="94" height="94"/><foreignObject class="piece red" x="303" y="303" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
    <aside class="card stack toned-gold by-chess" aria-labelledby="chess-title">
      <h4 id="chess-title">Do you play chess?</h4>
      <p>These pieces are not quite pawns. They <b>may step diagonally onto an empty square</b>, and there is <b>no double first step</b>. There is no promotion, castling or en passant either.</p>
    </aside>
  </div>
</section>

<section id="controls" class="stack">
  <h3>The controls</h3>
  <dl class="facts tiles">
    <div class="card toned-gold by-pointer">
      <dt>Touch or mouse</dt>
      <dd>Tap one of your pieces, then tap where it should go, or drag it there. A dot shows a step, and filled corners show a capture. Tap another piece to change your mind, or the same one to put it down.</dd>
    </div>
    <div class="card toned-blue by-keyboard">
      <dt>Keyboard</dt>
      <dd>Press <kbd>Tab</kbd> to reach the board and the arrow keys to move around it. <kbd>Enter</kbd> or <kbd>Space</kbd> picks a piece, and then its square. <kbd>Esc</kbd> puts the piece down.</dd>
    </div>
    <div class="card toned-red by-opponent">
      <dt>Your opponent</dt>
      <dd>Play against one of the animals, or choose <b>Two players</b> and share this device with a friend.</dd>
    </div>
    <div class="card toned-green by-buttons">
      <dt>The buttons</dt>
      <dd><b>Undo</b> takes your move back, and <b>Redo</b> plays it again. <b>Hint</b> helps when you are stuck. <b>Resign</b> gives up the round. <b>New round</b> sets the pieces up afresh.</dd>
    </div>
  </dl>
</section>

<section id="strategy" class="card stack by-course">
  <h3>Strategy</h3>
  <p>Ready to win more rounds? <a href="#/learn">The course</a> teaches one idea at a time, with exercises and stars. The rules that you tried here already count.</p>
  <p>You can also <a href="#/puzzles">solve some puzzles</a>, or <a href="#app">go back up and play</a>.</p>
</section>

<section id="questions" class="stack">
  <h3>Questions and answers</h3>
  <div class="answers">
    <div class="card stack">
      <h4>How do I win?</h4>
      <p>Be the first to get a piece to the far row, or capture every enemy piece. Either one ends the round at once.</p>
    </div>
    <div class="card stack">
      <h4>How do the controls work?</h4>
      <p>Tap or click one of your pieces, then one of the squares that light up. You can also drag, or use the arrow keys and Enter. Starting a new round resets the game and puts every piece back.</p>
    </div>
    <div class="card stack example">
      <h4>Can I see an example?</h4>
      <p>This Blue piece on c3 has three moves. It can step straight to c4, step diagonally to the empty b4, or capture diagonally on d4.</p>
      <div class="try-board"><svg class="diagram" viewBox="0 0 400 400" role="img" aria-label="A Blue piece on c3 can step to b4 or c4, or capture a Red piece on d4."><path class="dark" d="M100 50H400M0 150H400M100 250H400M0 350H400"/><rect class="chosen" x="103" y="203" width="94" height="94"/><rect class="step" x="35" y="135" width="30" height="30" rx="15"/><rect class="step" x="135" y="135" width="30" height="30" rx="15"/><rect class="capture" x="203" y="103" width="94" height="94"/><text x="5 5 5 5" y="22 122 222 322">5432</text><text x="82 182 282 382" y="393">bcde</text><foreignObject class="piece blue" x="103" y="203" width="94" height="94"/><foreignObject class="piece red" x="203" y="103" width="94" height="94"/></svg></div>
    </div>
    <div class="card stack">
      <h4>Which mistake should I avoid?</h4>
      <p>Don’t trust a block. Standing straight in front of an enemy piece does not stop it, because it can step round you. Guard the squares that it wants to step to, and keep some pieces on your home row.</p>
    </div>
    <div class="card stack">
      <h4>What are the rules and limits here?</h4>
      <p>The board is 8×8, with sixteen pieces a side. Pieces step one square forward and capture diagonally. There is no promotion, no castling and no online play. You need no download and no account, and your round is saved in this browser. The tally of rounds won is just for fun: it is worth no cash or prizes.</p>
    </div>
    <div class="card stack">
      <h4>How many can play?</h4>
      <p>Play alone against one of the animals, or take turns with a friend on this device. There is no online play.</p>
    </div>
    <div class="card stack">
      <h4>Can I move diagonally without capturing?</h4>
      <p>Yes. You may step diagonally forward onto an empty square on any turn.</p>
    </div>
    <div class="card stack">
      <h4>Can I capture straight ahead?</h4>
      <p>No. A straight step needs an empty square. Captures are always diagonal.</p>
    </div>
    <div class="card stack">
      <h4>Must I capture?</h4>
      <p>No. You may make any other legal move instead.</p>
    </div>
  </div>
</section>

</section>
`;export{e as default};
