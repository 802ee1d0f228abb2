local words = {"Elephant", "Rocket", "Skateboard", "Pizza", "Dinosaur", "Trampoline", "Wizard"}
local order, misses = "etaoinshrdlucmfwypvbgkqjxz", 0
for game = 1, tonumber(arg[1]) do
  local word, guessed, shown, turn = words[game % 7 + 1]:lower(), "", "_", 0
  while shown:find("_", 1, true) do
    turn = turn + 1
    local guess = order:sub(turn, turn)
    guessed = guessed .. guess
    if not word:find(guess, 1, true) then misses = misses + 1 end
    shown = ""
    for i = 1, #word do
      local letter = word:sub(i, i)
      if guessed:find(letter, 1, true) then shown = shown .. letter .. " " else shown = shown .. "_ " end
    end
  end
end
print(misses)
