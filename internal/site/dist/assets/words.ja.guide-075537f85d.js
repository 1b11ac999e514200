var e=`<section id="guide" class="view" aria-labelledby="guide-title">
<header class="row wrap spread">
  <h2 id="guide-title" class="title">遊び方</h2>
  <nav class="row wrap" aria-label="ガイドの目次">
    <a class="pill toned-blue" href="#rules">ルール</a> <a class="pill toned-blue" href="#controls">操作</a> <a class="pill toned-blue" href="#strategy">作戦</a> <a class="pill toned-blue" href="#questions">質問</a>
  </nav>
</header>
<div class="opening card tiles">
  <div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="初期配置：青は1・2段目、赤は7・8段目にならびます。"><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="3" y="703" width="94" height="94"/><foreignObject class="piece blue" x="103" y="703" width="94" height="94"/><foreignObject class="piece blue" x="203" y="703" width="94" height="94"/><foreignObject class="piece blue" x="303" y="703" width="94" height="94"/><foreignObject class="piece blue" x="403" y="703" width="94" height="94"/><foreignObject class="piece blue" x="503" y="703" width="94" height="94"/><foreignObject class="piece blue" x="603" y="703" width="94" height="94"/><foreignObject class="piece blue" x="703" y="703" width="94" height="94"/><foreignObject class="piece blue" x="3" y="603" width="94" height="94"/><foreignObject class="piece blue" x="103" y="603" width="94" height="94"/><foreignObject class="piece blue" x="203" y="603" width="94" height="94"/><foreignObject class="piece blue" x="303" y="603" width="94" height="94"/><foreignObject class="piece blue" x="403" y="603" width="94" height="94"/><foreignObject class="piece blue" x="503" y="603" width="94" height="94"/><foreignObject class="piece blue" x="603" y="603" width="94" height="94"/><foreignObject class="piece blue" x="703" y="603" width="94" height="94"/><foreignObject class="piece red" x="3" y="103" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/><foreignObject class="piece red" x="203" y="103" width="94" height="94"/><foreignObject class="piece red" x="303" y="103" width="94" height="94"/><foreignObject class="piece red" x="403" y="103" width="94" height="94"/><foreignObject class="piece red" x="503" y="103" width="94" height="94"/><foreignObject class="piece red" x="603" y="103" width="94" height="94"/><foreignObject class="piece red" x="703" y="103" width="94" height="94"/><foreignObject class="piece red" x="3" y="3" width="94" height="94"/><foreignObject class="piece red" x="103" y="3" width="94" height="94"/><foreignObject class="piece red" x="203" y="3" width="94" height="94"/><foreignObject class="piece red" x="303" y="3" width="94" height="94"/><foreignObject class="piece red" x="403" y="3" width="94" height="94"/><foreignObject class="piece red" x="503" y="3" width="94" height="94"/><foreignObject class="piece red" x="603" y="3" width="94" height="94"/><foreignObject class="piece red" x="703" y="3" width="94" height="94"/></svg></div>
  <div class="stack">
    <h3>競走のゲームです！</h3>
    <p>自分の駒を1個、先に盤の向こう側まで進めたら勝ちです。</p>
    <h3>はじめかた</h3>
    <p>駒はどちらも16個で、ぜんぶ同じ動きです。青は上へ、赤は下へ進みます。</p>
    <p>青が先手です。そのあとは交代で、駒を1個ずつ動かします。</p>
    <p class="soft small">マスはアルファベットと数字で呼びます。ここでは左下のすみがa1です。</p>
  </div>
</div>
<section id="rules" class="stack">
  <h3>ルール</h3>
  <p class="soft">ルールは7つだけで、どれもためせます。上の対局はそのまま待っています。</p>
  <div class="tiles">
    <article class="exercise card stack" id="rule-step">
<h4><small class="pill toned-blue">ルール 1／7</small> 前に進む</h4>
<p>駒は、1マス前の空きマスへ進みます。後ろや横には動けず、飛びこえることもできません。</p>
<div class="try" data-id="step" data-fen="8/5p2/8/8/8/3P4/8/8 w - - 0 1" data-name="やってみる：前に進む" data-marked="d4" data-marked-as="guide.mark.goal">
<div class="try-speaker"><p>青の駒をタップしてから、その真正面のマスをタップしましょう。</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="青：d3。 赤：f7。 印：d4。"><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><rect class="marked" x="307" y="407" width="86" height="86"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="303" y="503" width="94" height="94"/><foreignObject class="piece red" x="503" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-diagonal">
<h4><small class="pill toned-blue">ルール 2／7</small> ななめにも進める</h4>
<p>左右のななめ前にも進めます。つまり、駒が選べるマスは最大3つです。</p>
<div class="try" data-id="diagonal" data-fen="8/1p6/8/8/4P3/8/8/8 w - - 0 1" data-name="やってみる：ななめにも進める" data-marked="d5 f5" data-marked-as="guide.mark.goal">
<div class="try-speaker"><p>左か右のななめ前へ進みましょう。</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="青：e4。 赤：b7。 印：d5, f5。"><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><rect class="marked" x="307" y="307" width="86" height="86"/><rect class="marked" x="507" y="307" width="86" height="86"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="403" y="403" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-capture">
<h4><small class="pill toned-blue">ルール 3／7</small> ななめに取る</h4>
<p>自分の駒の1マスななめ前に相手の駒がいたら、そのマスへ進んで取れます。取られた駒は、その対局ではもう使えません。</p>
<div class="try" data-id="capture" data-fen="8/1p4p1/8/4p3/3P4/8/8/8 w - - 0 1" data-name="やってみる：ななめに取る">
<div class="try-speaker"><p>いちばん近くの赤の駒を取りましょう。</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="青：d4。 赤：e5, b7, g7。"><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="303" y="403" width="94" height="94"/><foreignObject class="piece red" x="403" y="303" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/><foreignObject class="piece red" x="603" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-blocked">
<h4><small class="pill toned-blue">ルール 4／7</small> 正面の駒は取れない</h4>
<p>真正面の駒は取れず、その駒に取られることもありません。ななめには進めます。</p>
<div class="try" data-id="blocked" data-fen="8/2p5/8/4p3/4P3/8/8/8 w - - 0 1" data-name="やってみる：正面の駒は取れない">
<div class="try-speaker"><p>正面の駒を取れるか試しましょう。それから、よけて進む道を探しましょう。</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="青：e4。 赤：e5, c7。"><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="403" y="403" width="94" height="94"/><foreignObject class="piece red" x="403" y="303" width="94" height="94"/><foreignObject class="piece red" x="203" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-choice">
<h4><small class="pill toned-blue">ルール 5／7</small> 取るかどうかは自由</h4>
<p>自分の番には必ず動かしますが、駒は取らなくてもかまいません。そのまま進むほうがよいこともあります。</p>
<div class="try" data-id="choice" data-fen="8/1p6/2p5/3P4/8/8/8/8 w - - 0 1" data-name="やってみる：取るかどうかは自由">
<div class="try-speaker"><p>取ることもできますが、取り返されます。取らずに進みましょう。</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="青：d5。 赤：c6, b7。"><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="303" y="303" width="94" height="94"/><foreignObject class="piece red" x="203" y="203" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-far-row">
<h4><small class="pill toned-blue">ルール 6／7</small> ゴールの段に着けば勝ち</h4>
<p>いちばん下があなたのホームの段、いちばん上がゴールの段です。ゴールの段へ進むか、そこで駒を取れば、すぐに勝ちです。</p>
<div class="try" data-id="far-row" data-fen="5p2/5P2/1p6/7p/8/2P5/8/8 w - - 0 1" data-name="やってみる：ゴールの段に着けば勝ち" data-marked="a8 b8 c8 d8 e8 f8 g8 h8" data-marked-as="guide.mark.far-row">
<div class="try-speaker"><p>印の段へ進んで、1手で勝ちましょう。</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="青：f7, c3。 赤：f8, b6, h5。 印：a8, b8, c8, d8, e8, f8, g8, h8。"><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><rect class="marked" x="7" y="7" width="86" height="86"/><rect class="marked" x="107" y="7" width="86" height="86"/><rect class="marked" x="207" y="7" width="86" height="86"/><rect class="marked" x="307" y="7" width="86" height="86"/><rect class="marked" x="407" y="7" width="86" height="86"/><rect class="marked" x="507" y="7" width="86" height="86"/><rect class="marked" x="607" y="7" width="86" height="86"/><rect class="marked" x="707" y="7" width="86" height="86"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="503" y="103" width="94" height="94"/><foreignObject class="piece blue" x="203" y="503" width="94" height="94"/><foreignObject class="piece red" x="503" y="3" width="94" height="94"/><foreignObject class="piece red" x="103" y="203" width="94" height="94"/><foreignObject class="piece red" x="703" y="303" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-last-piece">
<h4><small class="pill toned-blue">ルール 7／7</small> 全部取っても勝ち</h4>
<p>相手の最後の駒を取っても勝ちです。引き分けはなく、どの対局も必ず勝負がつきます。</p>
<div class="try" data-id="last-piece" data-fen="8/8/8/3p4/2P5/5P2/8/8 w - - 0 1" data-name="やってみる：全部取っても勝ち">
<div class="try-speaker"><p>赤の駒はあと1個です。1手で勝ちましょう。</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="青：c4, f3。 赤：d5。"><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="203" y="403" width="94" height="94"/><foreignObject class="piece blue" x="503" y="503" width="94" height="94"/><foreignObject class="piece red" x="303" y="303" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
    <aside class="card stack toned-gold by-chess" aria-labelledby="chess-title">
      <h4 id="chess-title">チェスを知っていますか？</h4>
      <p>この駒は、ポーンとは少しちがいます。<b>ななめ前の空きマスにも進めます</b>が、<b>最初に2マス進むことはできません</b>。プロモーション、キャスリング、アンパッサンもありません。</p>
    </aside>
  </div>
</section>

<section id="controls" class="stack">
  <h3>操作方法</h3>
  <dl class="facts tiles">
    <div class="card toned-gold by-pointer">
      <dt>タッチとマウス</dt>
      <dd>自分の駒をタップしてから行き先をタップするか、そこまでドラッグします。点は進めるマス、すみがぬられたマスは取れる駒を表します。別の駒をタップすると選び直せます。同じ駒をタップすると駒をはなします。</dd>
    </div>
    <div class="card toned-blue by-keyboard">
      <dt>キーボード</dt>
      <dd><kbd>Tab</kbd>で盤に移り、矢印キーで盤の中を移動します。<kbd>Enter</kbd>か<kbd>Space</kbd>で駒を選び、続けて行き先のマスを選びます。<kbd>Esc</kbd>で駒をはなします。</dd>
    </div>
    <div class="card toned-red by-opponent">
      <dt>対戦相手</dt>
      <dd>動物たちと対局するか、<b>2人対戦</b>を選んで、この端末で友だちと遊べます。</dd>
    </div>
    <div class="card toned-green by-buttons">
      <dt>ボタン</dt>
      <dd><b>元に戻す</b>で自分の手を取り消し、<b>やり直す</b>でその手をもう一度指します。こまったときは<b>ヒント</b>が助けてくれます。<b>投了</b>は負けをみとめて対局を終えます。<b>新しい対局</b>は駒を最初からならべ直します。</dd>
    </div>
  </dl>
</section>

<section id="strategy" class="card stack by-course">
  <h3>作戦</h3>
  <p>もっと勝ちたいですか？<a href="#/learn">コース</a>では、練習問題で星を集めながら、コツを1つずつ学べます。ここで試したルールは、コースでもクリア済みになります。</p>
  <p><a href="#/puzzles">パズルを解く</a>ことも、<a href="#app">上に戻って対局する</a>こともできます。</p>
</section>

<section id="questions" class="stack">
  <h3>質問と答え</h3>
  <div class="answers">
    <div class="card stack">
      <h4>どうすれば勝ちですか？</h4>
      <p>相手より先に駒をゴールの段へ進めるか、相手の駒をすべて取ります。どちらでも、その場で対局は終わります。</p>
    </div>
    <div class="card stack">
      <h4>どうやって操作しますか？</h4>
      <p>自分の駒をタップかクリックして、光ったマスを選びます。ドラッグや、矢印キーとEnterでも動かせます。新しい対局を始めるとゲームがリセットされ、駒はすべて元の位置に戻ります。</p>
    </div>
    <div class="card stack example">
      <h4>動き方の例はありますか？</h4>
      <p>c3の青の駒には3つの手があります。まっすぐc4へ進む、ななめに空きマスのb4へ進む、ななめにd4の駒を取る、の3つです。</p>
      <div class="try-board"><svg class="diagram" viewBox="0 0 400 400" role="img" aria-label="c3の青の駒は、b4かc4へ進むか、d4の赤の駒を取ることができます。"><path class="dark" d="M100 50H400M0 150H400M100 250H400M0 350H400"/><rect class="chosen" x="103" y="203" width="94" height="94"/><rect class="step" x="35" y="135" width="30" height="30" rx="15"/><rect class="step" x="135" y="135" width="30" height="30" rx="15"/><rect class="capture" x="203" y="103" width="94" height="94"/><text x="5 5 5 5" y="22 122 222 322">5432</text><text x="82 182 282 382" y="393">bcde</text><foreignObject class="piece blue" x="103" y="203" width="94" height="94"/><foreignObject class="piece red" x="203" y="103" width="94" height="94"/></svg></div>
    </div>
    <div class="card stack">
      <h4>気をつけたいミスは？</h4>
      <p>前をふさいだだけで安心しないことです。相手の駒の真正面に立っても、よけて進まれるので止められません。相手が進みたいマスを守り、ホームの段にも駒を残しておきましょう。</p>
    </div>
    <div class="card stack">
      <h4>ここでのルールと制限は？</h4>
      <p>盤は8×8で、駒は16個ずつです。駒は前に1マス進み、ななめに取ります。プロモーション（成り）、キャスリング、オンライン対戦はありません。ダウンロードもアカウントも不要で、対局はこのブラウザに保存されます。勝敗数は楽しむためだけのもので、お金や賞品にはなりません。</p>
    </div>
    <div class="card stack">
      <h4>何人で遊べますか？</h4>
      <p>ひとりなら動物たちと、ふたりならこの端末で交代に指します。オンライン対局はありません。</p>
    </div>
    <div class="card stack">
      <h4>駒を取らなくても、ななめに動けますか？</h4>
      <p>はい。自分の番ならいつでも、ななめ前の空きマスへ進めます。</p>
    </div>
    <div class="card stack">
      <h4>正面の駒は取れますか？</h4>
      <p>いいえ。まっすぐ進めるのは空きマスだけです。取るときは必ずななめです。</p>
    </div>
    <div class="card stack">
      <h4>取れる駒は取らないといけませんか？</h4>
      <p>いいえ。ルールに合う手なら、ほかのどの手を指してもかまいません。</p>
    </div>
  </div>
</section>

</section>
`;export{e as default};
