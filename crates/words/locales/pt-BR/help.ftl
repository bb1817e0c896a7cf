help =
    {""}**HexRoutes** é uma corrida para dois: cruze o mar com sua frota e bloqueie a frota rival.
    Primeira vez? A **Lição** leva dois minutos, e só você vê.

    {""}**Começar:** desafie alguém específico, qualquer pessoa ou a mim com `/challenge`, ou busque rival com `/seek`
    {""}**Jogar:** `/move c4 e7`, os botões ou uma resposta ao tabuleiro
    {""}**Na partida:** `/board` `/premove` `/takeback` `/hint` `/resign`
    {""}**Suas partidas:** `/games` `/resume` `/history` `/replay` `/record`
    {""}**Solo:** `/puzzle` `/explore`
    {""}**Classificação:** `/profile` `/leaderboard` `/tournament`
    {""}**Alertas e privacidade:** `/settings` `/forgetme`
    { help-stored }
help-stored = -# Guardo IDs do Discord e nomes de exibição junto com suas partidas, torneios, resultados, ratings, enigmas, partidas que você segue, palpites e configurações, e nunca as conversas. `/forgetme` apaga os seus dados.

rules =
    -# 🏠 marca uma regra da casa, que somamos ao manual.
    {""}**Objetivo.** 🔵 Blueberry Co. vai da esquerda à direita; 🟥 Redington Trade, de cima para baixo. Vence a frota que chega à outra margem (🏠 na hora, sem bloqueio nem carta). Perde quem não tem para onde ir (🏠 no início do turno; esgotar as 70 peças de frota conta).
    {""}**Primeiro turno.** Ponha uma peça de frota na sua costa.
    {""}**Demais turnos.** Ponha uma peça de frota junto à sua frota e um bloqueio em qualquer casa vazia (🏠 nessa ordem; sem bloqueio se o tabuleiro lotar). Peças rivais barram você. Dá para navegar sobre os próprios bloqueios.
    {""}**Sorte.** Frota em casa dourada tira uma de cinco cartas. 🏠 Carta tirada não volta. 🏠 São elas:
    - **Bons ventos**: mais uma peça de frota.
    - **Tesouro perdido**: mais um bloqueio.
    - **Corsários**: afunde um bloqueio rival.
    - **Tempestade**: seu novo bloqueio deriva uma casa, pelo dado, ou afunda.
    - **Kraken**: seus bloqueios vizinhos à casa afundam.

    {""}**Relógio.** Turno atrasado é anulado: nada é colocado e a vez passa. 🏠 Três seguidos dão derrota. 🏠 Se uma carta pede uma escolha, o tempo recomeça; se acabar, só a escolha se perde.
    🏠 **O banco de tempo**, como `3m+5s`, dura a partida toda e cresce a cada turno. Se acabar, você perde.
    🏠 **A troca**, se o desafio previr. Após a primeira peça, quem não a jogou pode trocar de lado e ficar com ela.
    🏠 **A abertura sorteada** parte de uma posição equilibrada, sem troca.
    🏠 **Declarar vitória** encerra a partida se suas peças cruzam o mar e nenhuma carta pode romper o caminho.
    -# 🏠 Também são nossos: tamanhos e casas da sorte, turnos de mais de 10 segundos, quem começa, a volta do bloqueio coberto à reserva e tudo em torno do jogo, como ratings e desfazer turnos.
    -# O resto vem do manual, de Diogo Silva, Luis Silva, Miguel Silva e José Palha.
rules-cards-alt = As cinco cartas da sorte, cada uma com sua imagem e seu efeito.
