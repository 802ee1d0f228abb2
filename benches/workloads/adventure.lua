local exits = {
  hall = {north = "library", east = "kitchen"},
  library = {south = "hall", east = "secret passage"},
  kitchen = {west = "hall", north = "secret passage"},
  ["secret passage"] = {west = "library", south = "kitchen"},
}
local place = {lamp = "hall", ["golden key"] = "library"}
local commands = {"Go north", "Go east", "Go south", "Go west", "Take lamp", "Drop lamp", "Take golden key", "Drop golden key"}
local room, seed, letters = "hall", 17, 0
for _ = 1, tonumber(arg[1]) do
  seed = (seed * 75 + 74) % 65537
  local command = commands[seed % 8 + 1]:lower()
  local space = command:find(" ", 1, true)
  local verb, noun = command:sub(1, space - 1), command:sub(space + 1)
  local reply
  if verb == "go" and exits[room][noun] then
    room = exits[room][noun]
    reply = "You are in the " .. room .. "."
  elseif verb == "take" and place[noun] == room then
    place[noun] = "bag"
    reply = "You pick up the " .. noun .. "."
  elseif verb == "drop" and place[noun] == "bag" then
    place[noun] = room
    reply = "You leave the " .. noun .. " in the " .. room .. "."
  else
    reply = "You can't " .. verb .. " " .. noun .. " here."
  end
  letters = letters + #reply
end
print(letters)
