var e=`<section id="guide" class="view" aria-labelledby="guide-title">
<header class="row wrap spread">
  <h2 id="guide-title" class="title">怎么玩</h2>
  <nav class="row wrap" aria-label="指南目录">
    <a class="pill toned-blue" href="#rules">规则</a> <a class="pill toned-blue" href="#controls">操作</a> <a class="pill toned-blue" href="#strategy">策略</a> <a class="pill toned-blue" href="#questions">问答</a>
  </nav>
</header>
<div class="opening card tiles">
  <div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="初始摆法：蓝方排满第 1、2 行，红方排满第 7、8 行。"><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="3" y="703" width="94" height="94"/><foreignObject class="piece blue" x="103" y="703" width="94" height="94"/><foreignObject class="piece blue" x="203" y="703" width="94" height="94"/><foreignObject class="piece blue" x="303" y="703" width="94" height="94"/><foreignObject class="piece blue" x="403" y="703" width="94" height="94"/><foreignObject class="piece blue" x="503" y="703" width="94" height="94"/><foreignObject class="piece blue" x="603" y="703" width="94" height="94"/><foreignObject class="piece blue" x="703" y="703" width="94" height="94"/><foreignObject class="piece blue" x="3" y="603" width="94" height="94"/><foreignObject class="piece blue" x="103" y="603" width="94" height="94"/><foreignObject class="piece blue" x="203" y="603" width="94" height="94"/><foreignObject class="piece blue" x="303" y="603" width="94" height="94"/><foreignObject class="piece blue" x="403" y="603" width="94" height="94"/><foreignObject class="piece blue" x="503" y="603" width="94" height="94"/><foreignObject class="piece blue" x="603" y="603" width="94" height="94"/><foreignObject class="piece blue" x="703" y="603" width="94" height="94"/><foreignObject class="piece red" x="3" y="103" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/><foreignObject class="piece red" x="203" y="103" width="94" height="94"/><foreignObject class="piece red" x="303" y="103" width="94" height="94"/><foreignObject class="piece red" x="403" y="103" width="94" height="94"/><foreignObject class="piece red" x="503" y="103" width="94" height="94"/><foreignObject class="piece red" x="603" y="103" width="94" height="94"/><foreignObject class="piece red" x="703" y="103" width="94" height="94"/><foreignObject class="piece red" x="3" y="3" width="94" height="94"/><foreignObject class="piece red" x="103" y="3" width="94" height="94"/><foreignObject class="piece red" x="203" y="3" width="94" height="94"/><foreignObject class="piece red" x="303" y="3" width="94" height="94"/><foreignObject class="piece red" x="403" y="3" width="94" height="94"/><foreignObject class="piece red" x="503" y="3" width="94" height="94"/><foreignObject class="piece red" x="603" y="3" width="94" height="94"/><foreignObject class="piece red" x="703" y="3" width="94" height="94"/></svg></div>
  <div class="stack">
    <h3>这是一场赛跑！</h3>
    <p>抢先把一枚棋子走到棋盘对面，你就赢了。</p>
    <h3>怎么开始</h3>
    <p>双方各有十六枚一样的棋子。蓝方往上走，红方往下走。</p>
    <p>蓝方先走。之后双方轮流，每次走一枚棋子。</p>
    <p class="soft small">格子用字母和数字命名：这里左下角的格子是 a1。</p>
  </div>
</div>
<section id="rules" class="stack">
  <h3>规则</h3>
  <p class="soft">规则只有七条，每条都能试一试。你的对局在上面等着你。</p>
  <div class="tiles">
    <article class="exercise card stack" id="rule-step">
<h4><small class="pill toned-blue">规则 1/7</small> 向前走</h4>
<p>棋子每次向前走一格，走到空格上。不能后退，不能横走，也不能跳。</p>
<div class="try" data-id="step" data-fen="8/5p2/8/8/8/3P4/8/8 w - - 0 1" data-name="试一试：向前走" data-marked="d4" data-marked-as="guide.mark.goal">
<div class="try-speaker"><p>先点蓝方棋子，再点它正前方的格子。</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="蓝方：d3。 红方：f7。 有标记：d4。"><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><rect class="marked" x="307" y="407" width="86" height="86"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="303" y="503" width="94" height="94"/><foreignObject class="piece red" x="503" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-diagonal">
<h4><small class="pill toned-blue">规则 2/7</small> 也可以斜走</h4>
<p>向前也包括向左前方或右前方斜走。所以一枚棋子最多有三个格子可选。</p>
<div class="try" data-id="diagonal" data-fen="8/1p6/8/8/4P3/8/8/8 w - - 0 1" data-name="试一试：也可以斜走" data-marked="d5 f5" data-marked-as="guide.mark.goal">
<div class="try-speaker"><p>向左前方或右前方斜走一步。</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="蓝方：e4。 红方：b7。 有标记：d5, f5。"><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><rect class="marked" x="307" y="307" width="86" height="86"/><rect class="marked" x="507" y="307" width="86" height="86"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="403" y="403" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-capture">
<h4><small class="pill toned-blue">规则 3/7</small> 斜着吃子</h4>
<p>你的棋子斜前方一格有对方的棋子吗？走到那一格就能吃掉它。这一局它就不能再上场了。</p>
<div class="try" data-id="capture" data-fen="8/1p4p1/8/4p3/3P4/8/8/8 w - - 0 1" data-name="试一试：斜着吃子">
<div class="try-speaker"><p>吃掉离你最近的红方棋子。</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="蓝方：d4。 红方：e5, b7, g7。"><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="303" y="403" width="94" height="94"/><foreignObject class="piece red" x="403" y="303" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/><foreignObject class="piece red" x="603" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-blocked">
<h4><small class="pill toned-blue">规则 4/7</small> 不能直着吃子</h4>
<p>你不能吃正前方的棋子，它也不能吃你。不过你仍然可以斜走。</p>
<div class="try" data-id="blocked" data-fen="8/2p5/8/4p3/4P3/8/8/8 w - - 0 1" data-name="试一试：不能直着吃子">
<div class="try-speaker"><p>试试能不能吃掉正前方的棋子，再想办法绕过它。</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="蓝方：e4。 红方：e5, c7。"><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="403" y="403" width="94" height="94"/><foreignObject class="piece red" x="403" y="303" width="94" height="94"/><foreignObject class="piece red" x="203" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-choice">
<h4><small class="pill toned-blue">规则 5/7</small> 吃不吃由你决定</h4>
<p>轮到你时必须走棋，但不一定要吃子。有时继续往前走更好。</p>
<div class="try" data-id="choice" data-fen="8/1p6/2p5/3P4/8/8/8/8 w - - 0 1" data-name="试一试：吃不吃由你决定">
<div class="try-speaker"><p>你可以吃子，但红方会吃回来。从旁边走过去吧。</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="蓝方：d5。 红方：c6, b7。"><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="303" y="303" width="94" height="94"/><foreignObject class="piece red" x="203" y="203" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-far-row">
<h4><small class="pill toned-blue">规则 6/7</small> 到达对方底线就赢</h4>
<p>最下面一行是你的底线，最上面一行是对方底线。走到对方底线，或者吃子到达那里，你就立即获胜。</p>
<div class="try" data-id="far-row" data-fen="5p2/5P2/1p6/7p/8/2P5/8/8 w - - 0 1" data-name="试一试：到达对方底线就赢" data-marked="a8 b8 c8 d8 e8 f8 g8 h8" data-marked-as="guide.mark.far-row">
<div class="try-speaker"><p>一步获胜：走到有标记的那一行。</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="蓝方：f7, c3。 红方：f8, b6, h5。 有标记：a8, b8, c8, d8, e8, f8, g8, h8。"><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><rect class="marked" x="7" y="7" width="86" height="86"/><rect class="marked" x="107" y="7" width="86" height="86"/><rect class="marked" x="207" y="7" width="86" height="86"/><rect class="marked" x="307" y="7" width="86" height="86"/><rect class="marked" x="407" y="7" width="86" height="86"/><rect class="marked" x="507" y="7" width="86" height="86"/><rect class="marked" x="607" y="7" width="86" height="86"/><rect class="marked" x="707" y="7" width="86" height="86"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="503" y="103" width="94" height="94"/><foreignObject class="piece blue" x="203" y="503" width="94" height="94"/><foreignObject class="piece red" x="503" y="3" width="94" height="94"/><foreignObject class="piece red" x="103" y="203" width="94" height="94"/><foreignObject class="piece red" x="703" y="303" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-last-piece">
<h4><small class="pill toned-blue">规则 7/7</small> 吃光对方也能赢</h4>
<p>吃掉对方最后一枚棋子，你也能获胜。没有和棋：每一局都会分出胜负。</p>
<div class="try" data-id="last-piece" data-fen="8/8/8/3p4/2P5/5P2/8/8 w - - 0 1" data-name="试一试：吃光对方也能赢">
<div class="try-speaker"><p>红方只剩一枚棋子了。请一步获胜。</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="蓝方：c4, f3。 红方：d5。"><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="203" y="403" width="94" height="94"/><foreignObject class="piece blue" x="503" y="503" width="94" height="94"/><foreignObject class="piece red" x="303" y="303" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
    <aside class="card stack toned-gold by-chess" aria-labelledby="chess-title">
      <h4 id="chess-title">你会下国际象棋吗？</h4>
      <p>这些棋子和国际象棋的兵不太一样。它们<b>可以斜走到空格上</b>，而且<b>第一步不能走两格</b>。也没有升变、王车易位和吃过路兵。</p>
    </aside>
  </div>
</section>

<section id="controls" class="stack">
  <h3>操作方法</h3>
  <dl class="facts tiles">
    <div class="card toned-gold by-pointer">
      <dt>触屏或鼠标</dt>
      <dd>先点你的一枚棋子，再点它要去的格子，也可以直接拖过去。圆点表示可以走，四角涂色的格子表示可以吃子。想换一枚就点别的棋子，再点同一枚就能放下它。</dd>
    </div>
    <div class="card toned-blue by-keyboard">
      <dt>键盘</dt>
      <dd>按 <kbd>Tab</kbd> 进入棋盘，用方向键在棋盘上移动。按 <kbd>Enter</kbd> 或<kbd>空格键</kbd>先选棋子，再选要去的格子。按 <kbd>Esc</kbd> 放下棋子。</dd>
    </div>
    <div class="card toned-red by-opponent">
      <dt>你的对手</dt>
      <dd>和小动物下一局，或者选<b>双人对局</b>，和朋友共用这台设备。</dd>
    </div>
    <div class="card toned-green by-buttons">
      <dt>按钮</dt>
      <dd><b>撤销</b>可以悔一步棋，<b>重做</b>会把它再走一遍。没有思路时就按<b>提示</b>。<b>认输</b>是放弃这一局。<b>新对局</b>会重新摆好棋子。</dd>
    </div>
  </dl>
</section>

<section id="strategy" class="card stack by-course">
  <h3>策略</h3>
  <p>想多赢几局吗？<a href="#/learn">课程</a>每次教一个要点，有练习做，还有星星拿。你在这里试过的规则已经计入进度了。</p>
  <p>你也可以<a href="#/puzzles">解几道谜题</a>，或者<a href="#app">回到上面下棋</a>。</p>
</section>

<section id="questions" class="stack">
  <h3>常见问答</h3>
  <div class="answers">
    <div class="card stack">
      <h4>怎样才算赢？</h4>
      <p>抢先把一枚棋子走到对方底线，或者吃光对方的棋子。做到其中一项，对局就立即结束。</p>
    </div>
    <div class="card stack">
      <h4>怎么操作？</h4>
      <p>先点你的一枚棋子，再点一个亮起的格子。也可以拖动棋子，或者使用方向键和 Enter 键。开始新对局会重置棋盘，把所有棋子放回原位。</p>
    </div>
    <div class="card stack example">
      <h4>能举个例子吗？</h4>
      <p>c3 上的这枚蓝方棋子有三种走法：直走到 c4，斜走到空着的 b4，或者斜着吃掉 d4 上的棋子。</p>
      <div class="try-board"><svg class="diagram" viewBox="0 0 400 400" role="img" aria-label="c3 上的蓝方棋子可以走到 b4 或 c4，也可以吃掉 d4 上的红方棋子。"><path class="dark" d="M100 50H400M0 150H400M100 250H400M0 350H400"/><rect class="chosen" x="103" y="203" width="94" height="94"/><rect class="step" x="35" y="135" width="30" height="30" rx="15"/><rect class="step" x="135" y="135" width="30" height="30" rx="15"/><rect class="capture" x="203" y="103" width="94" height="94"/><text x="5 5 5 5" y="22 122 222 322">5432</text><text x="82 182 282 382" y="393">bcde</text><foreignObject class="piece blue" x="103" y="203" width="94" height="94"/><foreignObject class="piece red" x="203" y="103" width="94" height="94"/></svg></div>
    </div>
    <div class="card stack">
      <h4>要避免什么错误？</h4>
      <p>别以为挡住就没事了。站在对方棋子的正前方是拦不住它的，因为它能绕过你。要守住它想去的格子，并在自己的底线上留几枚棋子。</p>
    </div>
    <div class="card stack">
      <h4>这里有哪些规则和限制？</h4>
      <p>棋盘为 8×8，每方十六枚棋子。棋子每次向前走一格，斜着吃子。没有升变，没有王车易位，也没有联网对战。不用下载，不用账号，你的对局会保存在此浏览器中。获胜的战绩仅供娱乐，不能换取现金或奖品。</p>
    </div>
    <div class="card stack">
      <h4>可以几个人玩？</h4>
      <p>一个人可以和小动物下，两个人可以在这台设备上轮流下。没有联网对局。</p>
    </div>
    <div class="card stack">
      <h4>不吃子时可以斜走吗？</h4>
      <p>可以。每次轮到你，都可以向斜前方走到空格上。</p>
    </div>
    <div class="card stack">
      <h4>能吃正前方的棋子吗？</h4>
      <p>不能。直走只能走到空格上，吃子一定要斜着吃。</p>
    </div>
    <div class="card stack">
      <h4>能吃子时必须吃吗？</h4>
      <p>不必。只要符合规则，走哪一步都可以。</p>
    </div>
  </div>
</section>

</section>
`;export{e as default};
