local seed, count, seen = 21, {}, {}
local function roll()
  seed = (seed * 75 + 74) % 65537
  return seed * 6 // 65537 + 1
end
for _ = 1, tonumber(arg[1]) do
  for face = 1, 6 do count[face] = 0 end
  for _ = 1, 5 do
    local face = roll()
    count[face] = count[face] + 1
  end
  local most, twos = 0, 0
  for face = 1, 6 do
    if count[face] > most then most = count[face] end
    if count[face] == 2 then twos = twos + 1 end
  end
  local name
  if most == 3 and twos == 1 then name = "full house"
  elseif most >= 3 then name = most .. " of a kind"
  elseif twos == 2 then name = "two pairs"
  else name = "nothing" end
  seen[name] = (seen[name] or 0) + 1
end
print(seen["full house"] .. " and " .. seen["4 of a kind"])
