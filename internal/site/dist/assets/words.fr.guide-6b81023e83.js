var e=`<section id="guide" class="view" aria-labelledby="guide-title">
<header class="row wrap spread">
  <h2 id="guide-title" class="title">Comment jouer</h2>
  <nav class="row wrap" aria-label="Sections du guide">
    <a class="pill toned-blue" href="#rules">Règles</a> <a class="pill toned-blue" href="#controls">Commandes</a> <a class="pill toned-blue" href="#strategy">Stratégie</a> <a class="pill toned-blue" href="#questions">Questions</a>
  </nav>
</header>
<div class="opening card tiles">
  <div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="La mise en place : Bleu remplit les rangées 1 et 2, et Rouge les rangées 7 et 8."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="3" y="703" width="94" height="94"/><foreignObject class="piece blue" x="103" y="703" width="94" height="94"/><foreignObject class="piece blue" x="203" y="703" width="94" height="94"/><foreignObject class="piece blue" x="303" y="703" width="94" height="94"/><foreignObject class="piece blue" x="403" y="703" width="94" height="94"/><foreignObject class="piece blue" x="503" y="703" width="94" height="94"/><foreignObject class="piece blue" x="603" y="703" width="94" height="94"/><foreignObject class="piece blue" x="703" y="703" width="94" height="94"/><foreignObject class="piece blue" x="3" y="603" width="94" height="94"/><foreignObject class="piece blue" x="103" y="603" width="94" height="94"/><foreignObject class="piece blue" x="203" y="603" width="94" height="94"/><foreignObject class="piece blue" x="303" y="603" width="94" height="94"/><foreignObject class="piece blue" x="403" y="603" width="94" height="94"/><foreignObject class="piece blue" x="503" y="603" width="94" height="94"/><foreignObject class="piece blue" x="603" y="603" width="94" height="94"/><foreignObject class="piece blue" x="703" y="603" width="94" height="94"/><foreignObject class="piece red" x="3" y="103" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/><foreignObject class="piece red" x="203" y="103" width="94" height="94"/><foreignObject class="piece red" x="303" y="103" width="94" height="94"/><foreignObject class="piece red" x="403" y="103" width="94" height="94"/><foreignObject class="piece red" x="503" y="103" width="94" height="94"/><foreignObject class="piece red" x="603" y="103" width="94" height="94"/><foreignObject class="piece red" x="703" y="103" width="94" height="94"/><foreignObject class="piece red" x="3" y="3" width="94" height="94"/><foreignObject class="piece red" x="103" y="3" width="94" height="94"/><foreignObject class="piece red" x="203" y="3" width="94" height="94"/><foreignObject class="piece red" x="303" y="3" width="94" height="94"/><foreignObject class="piece red" x="403" y="3" width="94" height="94"/><foreignObject class="piece red" x="503" y="3" width="94" height="94"/><foreignObject class="piece red" x="603" y="3" width="94" height="94"/><foreignObject class="piece red" x="703" y="3" width="94" height="94"/></svg></div>
  <div class="stack">
    <h3>C’est une course !</h3>
    <p>Amène une pièce de l’autre côté du plateau avant ton adversaire, et tu gagnes.</p>
    <h3>Pour commencer</h3>
    <p>Chaque camp a seize pièces identiques. Les bleues montent, les rouges descendent.</p>
    <p>Bleu commence. Ensuite, on joue à tour de rôle, une pièce à la fois.</p>
    <p class="soft small">Chaque case est nommée par une lettre et un chiffre : ici, a1 est le coin en bas à gauche.</p>
  </div>
</div>
<section id="rules" class="stack">
  <h3>Les règles</h3>
  <p class="soft">Il n’y en a que sept, et tu peux toutes les essayer. Ta partie t’attend là-haut.</p>
  <div class="tiles">
    <article class="exercise card stack" id="rule-step">
<h4><small class="pill toned-blue">Règle 1 sur 7</small> Avance d’une case</h4>
<p>Une pièce avance d’une case, sur une case vide. Elle ne va jamais en arrière ni sur le côté, et ne saute jamais.</p>
<div class="try" data-id="step" data-fen="8/5p2/8/8/8/3P4/8/8 w - - 0 1" data-name="Essaie : Avance d’une case" data-marked="d4" data-marked-as="guide.mark.goal">
<div class="try-speaker"><p>Touche la pièce bleue, puis la case juste devant elle.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Bleu : d3. Rouge : f7. Cases marquées : d4."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><rect class="marked" x="307" y="407" width="86" height="86"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="303" y="503" width="94" height="94"/><foreignObject class="piece red" x="503" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-diagonal">
<h4><small class="pill toned-blue">Règle 2 sur 7</small> Ou avance en diagonale</h4>
<p>On peut aussi avancer en diagonale, vers la gauche ou vers la droite. Une pièce a donc jusqu’à trois cases au choix.</p>
<div class="try" data-id="diagonal" data-fen="8/1p6/8/8/4P3/8/8/8 w - - 0 1" data-name="Essaie : Ou avance en diagonale" data-marked="d5 f5" data-marked-as="guide.mark.goal">
<div class="try-speaker"><p>Avance en diagonale, vers la gauche ou vers la droite.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Bleu : e4. Rouge : b7. Cases marquées : d5, f5."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><rect class="marked" x="307" y="307" width="86" height="86"/><rect class="marked" x="507" y="307" width="86" height="86"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="403" y="403" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-capture">
<h4><small class="pill toned-blue">Règle 3 sur 7</small> Prends en diagonale</h4>
<p>Une pièce adverse est à une case devant la tienne, en diagonale ? Va sur sa case pour la prendre. Elle sort du jeu jusqu’à la fin de la partie.</p>
<div class="try" data-id="capture" data-fen="8/1p4p1/8/4p3/3P4/8/8/8 w - - 0 1" data-name="Essaie : Prends en diagonale">
<div class="try-speaker"><p>Prends la pièce rouge la plus proche de la tienne.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Bleu : d4. Rouge : e5, b7, g7."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="303" y="403" width="94" height="94"/><foreignObject class="piece red" x="403" y="303" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/><foreignObject class="piece red" x="603" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-blocked">
<h4><small class="pill toned-blue">Règle 4 sur 7</small> Ne prends jamais tout droit</h4>
<p>Tu ne peux pas prendre la pièce juste en face de toi, et elle ne peut pas te prendre. Tu peux toujours avancer en diagonale.</p>
<div class="try" data-id="blocked" data-fen="8/2p5/8/4p3/4P3/8/8/8 w - - 0 1" data-name="Essaie : Ne prends jamais tout droit">
<div class="try-speaker"><p>Essaie de prendre la pièce juste en face. Puis trouve comment la contourner.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Bleu : e4. Rouge : e5, c7."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="403" y="403" width="94" height="94"/><foreignObject class="piece red" x="403" y="303" width="94" height="94"/><foreignObject class="piece red" x="203" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-choice">
<h4><small class="pill toned-blue">Règle 5 sur 7</small> Prendre ou non, tu choisis</h4>
<p>À ton tour, tu dois jouer, mais rien ne t’oblige à prendre. Parfois, il vaut mieux passer son chemin.</p>
<div class="try" data-id="choice" data-fen="8/1p6/2p5/3P4/8/8/8/8 w - - 0 1" data-name="Essaie : Prendre ou non, tu choisis">
<div class="try-speaker"><p>Tu pourrais prendre, mais Rouge te reprendrait. Passe plutôt à côté.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Bleu : d5. Rouge : c6, b7."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="303" y="303" width="94" height="94"/><foreignObject class="piece red" x="203" y="203" width="94" height="94"/><foreignObject class="piece red" x="103" y="103" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-far-row">
<h4><small class="pill toned-blue">Règle 6 sur 7</small> Gagne en atteignant la dernière rangée</h4>
<p>Ta rangée de base est en bas, et la dernière rangée en haut. Atteins-la, avec ou sans prise, et tu gagnes aussitôt.</p>
<div class="try" data-id="far-row" data-fen="5p2/5P2/1p6/7p/8/2P5/8/8 w - - 0 1" data-name="Essaie : Gagne en atteignant la dernière rangée" data-marked="a8 b8 c8 d8 e8 f8 g8 h8" data-marked-as="guide.mark.far-row">
<div class="try-speaker"><p>Gagne en un coup : atteins la rangée marquée.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Bleu : f7, c3. Rouge : f8, b6, h5. Cases marquées : a8, b8, c8, d8, e8, f8, g8, h8."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><rect class="marked" x="7" y="7" width="86" height="86"/><rect class="marked" x="107" y="7" width="86" height="86"/><rect class="marked" x="207" y="7" width="86" height="86"/><rect class="marked" x="307" y="7" width="86" height="86"/><rect class="marked" x="407" y="7" width="86" height="86"/><rect class="marked" x="507" y="7" width="86" height="86"/><rect class="marked" x="607" y="7" width="86" height="86"/><rect class="marked" x="707" y="7" width="86" height="86"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="503" y="103" width="94" height="94"/><foreignObject class="piece blue" x="203" y="503" width="94" height="94"/><foreignObject class="piece red" x="503" y="3" width="94" height="94"/><foreignObject class="piece red" x="103" y="203" width="94" height="94"/><foreignObject class="piece red" x="703" y="303" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
<article class="exercise card stack" id="rule-last-piece">
<h4><small class="pill toned-blue">Règle 7 sur 7</small> Ou gagne en prenant tout</h4>
<p>Prends la dernière pièce adverse, et tu gagnes aussi. Il n’y a pas de match nul : chaque partie a un vainqueur.</p>
<div class="try" data-id="last-piece" data-fen="8/8/8/3p4/2P5/5P2/8/8 w - - 0 1" data-name="Essaie : Ou gagne en prenant tout">
<div class="try-speaker"><p>Il reste une pièce à Rouge. Gagne en un coup.</p></div>
<div class="try-board"><svg class="diagram" viewBox="0 0 800 800" role="img" aria-label="Bleu : c4, f3. Rouge : d5."><path class="dark" d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/><text x="5 5 5 5 5 5 5 5" y="22 122 222 322 422 522 622 722">87654321</text><text x="82 182 282 382 482 582 682 782" y="793">abcdefgh</text><foreignObject class="piece blue" x="203" y="403" width="94" height="94"/><foreignObject class="piece blue" x="503" y="503" width="94" height="94"/><foreignObject class="piece red" x="303" y="303" width="94" height="94"/></svg></div><div class="try-panel button-row"></div></div>
</article>
    <aside class="card stack toned-gold by-chess" aria-labelledby="chess-title">
      <h4 id="chess-title">Tu joues aux échecs ?</h4>
      <p>Ces pièces ne sont pas tout à fait des pions. Elles <b>peuvent avancer en diagonale sur une case vide</b>, et il n’y a <b>pas de double pas au départ</b>. Il n’y a pas non plus de promotion, de roque ni de prise en passant.</p>
    </aside>
  </div>
</section>

<section id="controls" class="stack">
  <h3>Les commandes</h3>
  <dl class="facts tiles">
    <div class="card toned-gold by-pointer">
      <dt>Doigt ou souris</dt>
      <dd>Touche une de tes pièces, puis la case où elle doit aller, ou fais-la glisser jusque-là. Un point indique un pas, et des coins remplis indiquent une prise. Touche une autre pièce pour changer d’avis, ou la même pour la reposer.</dd>
    </div>
    <div class="card toned-blue by-keyboard">
      <dt>Clavier</dt>
      <dd>Appuie sur <kbd>Tab</kbd> pour atteindre le plateau, et sur les flèches pour t’y déplacer. <kbd>Entrée</kbd> ou <kbd>Espace</kbd> choisit une pièce, puis sa case. <kbd>Échap</kbd> repose la pièce.</dd>
    </div>
    <div class="card toned-red by-opponent">
      <dt>Ton adversaire</dt>
      <dd>Joue contre l’un des animaux, ou choisis <b>Deux joueurs</b> et partage cet appareil avec quelqu’un.</dd>
    </div>
    <div class="card toned-green by-buttons">
      <dt>Les boutons</dt>
      <dd><b>Défaire</b> annule ton coup, et <b>Refaire</b> le rejoue. <b>Indice</b> t’aide quand tu bloques. <b>Abandon</b> donne la partie à l’adversaire. <b>Nouvelle partie</b> remet les pièces en place.</dd>
    </div>
  </dl>
</section>

<section id="strategy" class="card stack by-course">
  <h3>Stratégie</h3>
  <p>Envie de gagner plus de parties ? <a href="#/learn">Le cours</a> t’apprend une idée à la fois, avec des exercices et des étoiles. Les règles que tu as essayées ici comptent déjà.</p>
  <p>Tu peux aussi <a href="#/puzzles">résoudre des puzzles</a>, ou <a href="#app">remonter pour jouer</a>.</p>
</section>

<section id="questions" class="stack">
  <h3>Questions et réponses</h3>
  <div class="answers">
    <div class="card stack">
      <h4>Comment gagner ?</h4>
      <p>Amène une pièce sur la dernière rangée avant ton adversaire, ou prends toutes ses pièces. Dans les deux cas, la partie s’arrête aussitôt.</p>
    </div>
    <div class="card stack">
      <h4>Comment marchent les commandes ?</h4>
      <p>Touche une de tes pièces ou clique dessus, puis choisis une des cases qui s’allument. Tu peux aussi la faire glisser, ou utiliser les flèches et Entrée. Commencer une nouvelle partie réinitialise le jeu et remet toutes les pièces en place.</p>
    </div>
    <div class="card stack example">
      <h4>Puis-je voir un exemple ?</h4>
      <p>Cette pièce bleue en c3 a trois coups. Elle peut avancer tout droit en c4, avancer en diagonale sur la case vide b4, ou prendre en diagonale en d4.</p>
      <div class="try-board"><svg class="diagram" viewBox="0 0 400 400" role="img" aria-label="Une pièce bleue en c3 peut avancer en b4 ou c4, ou prendre une pièce rouge en d4."><path class="dark" d="M100 50H400M0 150H400M100 250H400M0 350H400"/><rect class="chosen" x="103" y="203" width="94" height="94"/><rect class="step" x="35" y="135" width="30" height="30" rx="15"/><rect class="step" x="135" y="135" width="30" height="30" rx="15"/><rect class="capture" x="203" y="103" width="94" height="94"/><text x="5 5 5 5" y="22 122 222 322">5432</text><text x="82 182 282 382" y="393">bcde</text><foreignObject class="piece blue" x="103" y="203" width="94" height="94"/><foreignObject class="piece red" x="203" y="103" width="94" height="94"/></svg></div>
    </div>
    <div class="card stack">
      <h4>Quelle erreur faut-il éviter ?</h4>
      <p>Ne te fie pas à un blocage. Se placer juste en face d’une pièce adverse ne l’arrête pas, car elle peut te contourner. Protège les cases où elle veut aller, et laisse quelques pièces sur ta rangée de base.</p>
    </div>
    <div class="card stack">
      <h4>Quelles sont les règles et les limites ici ?</h4>
      <p>Le plateau fait 8×8 cases, avec seize pièces par camp. Les pièces avancent d’une case et prennent en diagonale. Il n’y a ni promotion, ni roque, ni jeu en ligne. Tu n’as besoin ni de téléchargement ni de compte, et ta partie est enregistrée dans ce navigateur. Le score des parties gagnées est là pour le plaisir : il ne rapporte ni argent ni lots.</p>
    </div>
    <div class="card stack">
      <h4>À combien peut-on jouer ?</h4>
      <p>Joue contre l’un des animaux, ou à tour de rôle avec quelqu’un sur cet appareil. Il n’y a pas de jeu en ligne.</p>
    </div>
    <div class="card stack">
      <h4>Puis-je avancer en diagonale sans prendre ?</h4>
      <p>Oui. À chaque tour, tu peux avancer en diagonale sur une case vide.</p>
    </div>
    <div class="card stack">
      <h4>Puis-je prendre tout droit ?</h4>
      <p>Non. Pour avancer tout droit, il faut une case vide. On prend toujours en diagonale.</p>
    </div>
    <div class="card stack">
      <h4>La prise est-elle obligatoire ?</h4>
      <p>Non. Tu peux jouer n’importe quel autre coup permis.</p>
    </div>
  </div>
</section>

</section>
`;export{e as default};
