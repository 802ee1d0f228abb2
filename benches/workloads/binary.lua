local mirrors = 0
for n = 1, tonumber(arg[1]) do
  local bits, rest = "", n
  while rest > 0 do
    bits = rest % 2 .. bits
    rest = rest // 2
  end
  local backward = 0
  for i = 1, #bits do
    if bits:sub(i, i) == "1" then backward = backward + 2 ^ (i - 1) end
  end
  if backward == n then mirrors = mirrors + 1 end
end
print(mirrors)
