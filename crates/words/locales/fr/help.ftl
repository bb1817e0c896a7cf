help =
    {""}**HexRoutes** est une course à deux : traverse la mer avec ta flotte, et bloque celle de ton adversaire.
    Tu débutes ? La **Leçon** prend deux minutes, et personne d'autre ne la voit.

    {""}**Commencer :** `/challenge` pour défier quelqu'un, me défier ou lancer un défi ouvert, `/seek` pour chercher une partie
    {""}**Jouer :** `/move c4 e7`, les boutons, ou une réponse au plateau
    {""}**En partie :** `/board` `/premove` `/takeback` `/hint` `/resign`
    {""}**Tes parties :** `/games` `/resume` `/history` `/replay` `/record`
    {""}**En solo :** `/puzzle` `/explore`
    {""}**Classements :** `/profile` `/leaderboard` `/tournament`
    {""}**Alertes et vie privée :** `/settings` `/forgetme`
    { help-stored }
help-stored = -# Je conserve les identifiants Discord et les noms d'affichage avec tes parties, tournois, résultats, cotes, problèmes, suivis, pronostics et paramètres, jamais les discussions. `/forgetme` supprime tes données.

rules =
    -# 🏠 = règle maison, ajoutée au livret.
    {""}**But.** 🔵 Blueberry Co. va de gauche à droite, 🟥 Redington Trade de haut en bas. Tu gagnes si ta flotte atteint la côte opposée (🏠 aussitôt, sans blocus ni carte). Tu perds si elle ne peut plus avancer (🏠 au début de ton tour, y compris si tes 70 navires sont posés).
    {""}**Premier tour.** Pose un navire sur ta côte de départ.
    {""}**Ensuite.** Pose un navire à côté de ta flotte, et un blocus sur une case vide (🏠 dans cet ordre, sans blocus si le plateau est plein). Les pièces adverses t'arrêtent. Tu peux naviguer sur tes blocus.
    {""}**Chance.** Un navire sur une case dorée fait piocher une des cinq cartes. 🏠 Chacune ne sert qu'une fois. 🏠 Les voici :
    - **Alizés** : un navire de plus.
    - **Trésor englouti** : un blocus de plus.
    - **Corsaires** : coule un blocus adverse.
    - **Tempête** : ton nouveau blocus dérive d'une case, selon le dé, ou coule.
    - **Kraken** : tes blocus voisins de la case coulent.

    {""}**Chrono.** Un tour en retard est sauté : rien n'est posé, et l'adversaire joue. 🏠 Trois d'affilée et tu perds. 🏠 Le choix dû à une carte a son propre chrono : le rater ne coûte que ce choix.
    🏠 **La réserve de temps**, comme `3m+5s`, dure toute la partie et grandit à chaque tour. Si elle s'épuise, tu perds.
    🏠 **L'échange**, si le défi le prévoit. Après le premier navire, l'autre peut le prendre en changeant de camp.
    🏠 **L'ouverture imposée** part d'une position équilibrée, sans échange.
    🏠 **Réclamer la victoire** finit la partie si tes pièces traversent la mer et qu'aucune carte ne peut couper la voie.
    -# 🏠 De nous aussi : tailles et cases chance, chronos de plus de 10 s, qui commence, retour au stock d'un blocus recouvert, et tout l'à-côté (cotes, reprises de coup…).
    -# Le reste vient du livret de Diogo Silva, Luis Silva, Miguel Silva et José Palha.
rules-cards-alt = Les cinq cartes chance, chacune avec son image et son effet.
