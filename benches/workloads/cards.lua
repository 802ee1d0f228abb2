local suits = {"Hearts", "Clubs", "Diamonds", "Spades"}
local ranks = {"Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King"}
local worth, deck, seed, busts = {}, {}, 5, 0
for r = 1, 13 do worth[ranks[r]] = math.min(r, 10) end
for _ = 1, tonumber(arg[1]) do
  for s = 1, 4 do
    for r = 1, 13 do deck[(s - 1) * 13 + r] = ranks[r] .. " of " .. suits[s] end
  end
  for i = 52, 2, -1 do
    seed = (seed * 75 + 74) % 65537
    local j = seed % i + 1
    deck[i], deck[j] = deck[j], deck[i]
  end
  local total = 0
  for i = 1, 52 do
    total = total + worth[deck[i]:sub(1, deck[i]:find(" ", 1, true) - 1)]
    if total > 21 then busts = busts + 1 end
    if total >= 17 or deck[i]:sub(-9) == "of Spades" then total = 0 end
  end
end
print(busts)
