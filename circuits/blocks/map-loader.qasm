OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(2.356194490192345) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.7853981633974483) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-0.7853981633974483) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.7853981633974483) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate multiplexed_ry_2 _gate_q_0, _gate_q_1 {
  ry(0.7853981633974483) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.7853981633974483) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_3 _gate_q_0, _gate_q_1 {
  ry(1.5707963267948966) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-1.5707963267948966) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_4 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(0.30000000000000004) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-5.551115123125783e-17) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-0.8999999999999999) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.6) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate multiplexed_ry_5 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-0.10000000000000003) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.7) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.3) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.5) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate multiplexed_ry_6 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(14.176088070916078) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-2.9756873430318236) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-3.1698466083908037) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-8.03055411949345) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate map_state _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  multiplexed_ry_2 _gate_q_0, _gate_q_3;
  s _gate_q_3;
  multiplexed_ry_3 _gate_q_0, _gate_q_3;
  sdg _gate_q_3;
  s _gate_q_3;
  h _gate_q_3;
  s _gate_q_3;
  multiplexed_ry_4 _gate_q_1, _gate_q_2, _gate_q_3;
  sx _gate_q_3;
  multiplexed_ry_2 _gate_q_0, _gate_q_4;
  s _gate_q_4;
  multiplexed_ry_3 _gate_q_0, _gate_q_4;
  sdg _gate_q_4;
  s _gate_q_4;
  h _gate_q_4;
  s _gate_q_4;
  multiplexed_ry_5 _gate_q_1, _gate_q_2, _gate_q_4;
  sx _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  s _gate_q_4;
  h _gate_q_4;
  s _gate_q_4;
  multiplexed_ry_6 _gate_q_1, _gate_q_2, _gate_q_4;
  sx _gate_q_4;
  cx _gate_q_3, _gate_q_4;
}
gate multiplexed_ry_7 _gate_q_0, _gate_q_1 {
  ry(-1.5707963267948966) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(1.5707963267948966) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_8 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-0.30000000000000004) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(5.551115123125783e-17) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.8999999999999999) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.6) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate multiplexed_ry_9 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(0.10000000000000003) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.7) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-0.3) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.5) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate multiplexed_ry_10 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-14.176088070916078) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(2.9756873430318236) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(3.1698466083908037) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(8.03055411949345) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate map_state_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  multiplexed_ry_2 _gate_q_0, _gate_q_3;
  s _gate_q_3;
  multiplexed_ry_7 _gate_q_0, _gate_q_3;
  sdg _gate_q_3;
  s _gate_q_3;
  h _gate_q_3;
  s _gate_q_3;
  multiplexed_ry_8 _gate_q_1, _gate_q_2, _gate_q_3;
  sx _gate_q_3;
  multiplexed_ry_2 _gate_q_0, _gate_q_4;
  s _gate_q_4;
  multiplexed_ry_7 _gate_q_0, _gate_q_4;
  sdg _gate_q_4;
  s _gate_q_4;
  h _gate_q_4;
  s _gate_q_4;
  multiplexed_ry_9 _gate_q_1, _gate_q_2, _gate_q_4;
  sx _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  s _gate_q_4;
  h _gate_q_4;
  s _gate_q_4;
  multiplexed_ry_10 _gate_q_1, _gate_q_2, _gate_q_4;
  sx _gate_q_4;
  cx _gate_q_3, _gate_q_4;
}
gate multiplexed_ry_11 _gate_q_0, _gate_q_1 {
  ry(-0.7853981633974483) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(0.7853981633974483) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_12 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-2.356194490192345) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.7853981633974483) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.7853981633974483) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.7853981633974483) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate map_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6 {
  multiplexed_ry _gate_q_0, _gate_q_1, _gate_q_6;
  map_state _gate_q_6, _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3;
  map_state_2 _gate_q_6, _gate_q_0, _gate_q_1, _gate_q_4, _gate_q_5;
  cx _gate_q_2, _gate_q_4;
  cx _gate_q_3, _gate_q_5;
  multiplexed_ry_11 _gate_q_6, _gate_q_2;
  multiplexed_ry_11 _gate_q_6, _gate_q_3;
  z _gate_q_2;
  z _gate_q_3;
  t _gate_q_2;
  cx _gate_q_2, _gate_q_4;
  tdg _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  t _gate_q_4;
  t _gate_q_3;
  cx _gate_q_3, _gate_q_5;
  tdg _gate_q_5;
  cx _gate_q_3, _gate_q_5;
  t _gate_q_5;
  multiplexed_ry_12 _gate_q_0, _gate_q_1, _gate_q_6;
}
qubit[2] index;
qubit[4] feature;
qubit[1] work;
map_loader index[0], index[1], feature[0], feature[1], feature[2], feature[3], work[0];
gphase(1.5707963267948983);
