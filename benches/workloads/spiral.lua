local inside = 0
for i = 1, tonumber(arg[1]) do
  local angle = math.rad(i * 0.7 % 360)
  local x = 300 + 140 * math.cos(angle) + 75 * math.cos(angle * 7)
  local y = 220 + 140 * math.sin(angle) - 75 * math.sin(angle * 7)
  if math.abs(x - 300) < 100.3 and math.abs(y - 220) < 100.3 then inside = inside + 1 end
end
print(inside)
