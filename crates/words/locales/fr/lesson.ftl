lesson-heading = **Leçon { $number } sur { $total }.** { $task }
lesson-heading-retry = **Leçon { $number } sur { $total }.** Ce coup est permis, mais ce n'est pas celui demandé. { $task }
lesson-other-answer = Ça marche aussi. L'étape suivante repart de **{ $suggestion }**.
lesson-typed = -# En partie, tu pourrais taper ce tour ainsi : { $command }

lesson-first-piece = Tu joues 🔵 Blueberry Co., et ta flotte doit traverser de gauche à droite. Elle peut aller sur les cases blanches. Pose ton premier navire : touche **a4**, puis **Valider**.
lesson-first-piece-done = Ton adversaire, 🟥 Redington Trade, traverse de haut en bas.

lesson-two-pieces = Désormais, un tour, c'est deux pièces : un **navire** à côté de ta flotte, puis un **blocus** sur n'importe quelle case vide. Touche **b4**, puis **c** et **4** pour un blocus en c4.
lesson-two-pieces-done = Les blocus de 🔵 Blueberry sont des barques, ceux de 🟥 Redington des croix. Aucune flotte ne peut passer sur ceux de l'autre compagnie.

lesson-own-blockade = Tes propres blocus ne t'arrêtent jamais : ils peuvent te réserver la route. Navigue sur le tien en **c4**, puis bloque ton adversaire en **d3**.
lesson-own-blockade-done = Un blocus, c'est un mur pour l'autre et un passage pour toi.

lesson-chance-spot = Un navire posé sur une **case chance** dorée fait piocher une carte. Navigue sur celle en **d4**, puis bloque **f4**.
lesson-chance-spot-done = Tu as pioché **Alizés**. En partie, la carte est tirée au hasard, et deux des cinq peuvent te nuire.

lesson-card = Les Alizés te font poser un navire de plus, sans blocus. Continue en **e4**.
lesson-card-done = Deux cases en un tour. `/rules` montre les cinq cartes.

lesson-route = Un tour plus tard, la côte opposée est à portée. Navigue sur ton blocus en **g4** et gagne. Pas besoin de blocus après le navire gagnant.
lesson-route-done = 🏆 Une victoire par **route**. Il y a une autre façon de gagner.

lesson-stranding = Nouvelle partie. 🟥 Redington ne peut aller qu'en c1 ou c2, et une flotte qui ne peut plus avancer a perdu. Navigue en **c2**, puis bloque **c1**.
lesson-stranding-done = 🏆 Une victoire par **échouage**. Tu sais tout, ou presque : en partie, un tour en retard est sauté, et tu ne poses rien. Maintenant, défie quelqu'un avec `/challenge`, affronte l'ordinateur, ou apprends trois **Tactiques**.
